import { when } from 'lit-html/directives/when.js';
import { rematchOf } from '../../game/rematch.ts';
import type { View } from '../../game/view.ts';
import type { KnownFailure } from '../../i18n/errors.ts';
import { t } from '../../i18n/messages.ts';
import type { RoomStatus } from '../../rooms/client.ts';
import type { Lobby } from '../../rooms/protocol.ts';
import type { Table } from '../../table/table.ts';
import { announce } from '../../ui/announcer.ts';
import { createCopyButton } from '../../ui/widgets/copy-button.ts';
import { openDialog } from '../../ui/widgets/dialog.ts';
import { errorAlert, page, problem } from '../../ui/widgets/page.ts';
import { panel } from '../../ui/widgets/panel.ts';
import { href } from '../routes.ts';
import type { GameExtras, GameNeeds, Needs } from '../screen.ts';
import { createBar, EMPTY_BAR } from './bar.ts';
import { forPlayers, isNews } from './errors.ts';
import { invitation, seatList } from './lobby.ts';
import { comingsAndGoings, markOf, turnNote } from './news.ts';

export type VisitNeeds = GameNeeds & Needs<'rooms' | 'gameScreen'>;

/** A stay in a room: its lobby, and then each game that is played there. */
export async function visit(id: string, needs: VisitNeeds) {
  const { paint, signal, rooms, gameScreen } = needs;
  let lobby: Lobby | undefined;
  let view: View | undefined;
  let status: RoomStatus | undefined;
  let failure: KnownFailure | undefined;
  let game: { repaint: () => void; leave: AbortController } | undefined;
  let dialog: { repaint: () => void } | undefined;
  let isDealing = false;
  const copyButton = createCopyButton(repaint);

  const trouble = (): KnownFailure | undefined =>
    failure ?? (status === 'offline' ? { cause: 'offline' } : undefined);
  const wayIn = (now: Lobby) => invitation(now, href('room', { id }), copyButton);
  const players = (now: Lobby) => seatList(now, room, view?.phase === 'done');

  /** The maker has a link to show, and a guest a name to give. */
  function lobbyPanels(now: Lobby) {
    const panels = [panel(null, wayIn(now)), panel(t('room.waiting'), players(now))];
    return now.maker ? panels : panels.reverse();
  }

  function showPlayers() {
    dialog = openDialog(t('game.players'), () => when(lobby, (now) => [players(now), wayIn(now)]));
  }

  function repaint() {
    dialog?.repaint();
    if (status === 'closed') paint(problem(failure ?? { cause: 'no-room' }));
    else if (game) game.repaint();
    else paint(page(t('title.room'), [errorAlert(trouble()), when(lobby, lobbyPanels)]));
  }

  function showFailure(next: KnownFailure) {
    failure = next;
    repaint();
  }

  function takeStatus(next: RoomStatus) {
    status = next;
    if (lobby) failure = undefined; // why a room would not let us in still holds
    if (status === 'closed') game?.leave.abort();
    repaint();
  }

  function takeLobby(next: Lobby) {
    const news = lobby && comingsAndGoings(lobby, next);
    if (news) void announce(news);
    [lobby, failure] = [next, undefined];
    repaint();
  }

  async function rematch(done: View) {
    if (isDealing) return;
    isDealing = true;
    const area = gameScreen.measureBoard(done.seats.length, EMPTY_BAR);
    const refused = await room.rematch(rematchOf(done), area);
    isDealing = false;
    if (refused) showFailure(refused);
  }

  const extras: GameExtras = {
    get rematch() {
      return lobby?.leads ? (done: View) => void rematch(done) : null;
    },
    review: (done) =>
      room.hasRecorded(done.id) ? href('review', { id: done.id, room: id }) : null,
    menu: () => null,
    turnNote: (now) => (lobby ? turnNote(lobby, now) : ''),
    marks: () => lobby?.seats.map(markOf) ?? [],
    aside: () => lobby && view && bar(lobby, view, trouble()),
  };

  function sitAt(table: Table) {
    game?.leave.abort();
    table.watch((next) => ([view, failure] = [next, undefined]));
    const leave = new AbortController();
    const untilLeft = AbortSignal.any([signal, leave.signal]);
    game = { leave, ...gameScreen.play(table, extras, { ...needs, signal: untilLeft }) };
  }

  const room = await rooms.enter(
    id,
    {
      lobby: takeLobby,
      status: takeStatus,
      error: (error) => isNews(error) && showFailure(forPlayers(error)),
      table: sitAt,
    },
    signal,
  );
  const bar = createBar(room, showPlayers);
}
