import { html } from 'lit-html';
import { when } from 'lit-html/directives/when.js';
import { rematchOf } from '../../game/plan.ts';
import type { View } from '../../game/view.ts';
import type { KnownFailure } from '../../i18n/errors.ts';
import { t } from '../../i18n/messages.ts';
import type { RoomStatus } from '../../rooms/client.ts';
import type { Lobby } from '../../rooms/protocol.ts';
import type { Table } from '../../table/table.ts';
import { announce } from '../../ui/announcer.ts';
import { boardArea } from '../../ui/board/area.ts';
import { errorAlert, page, problem } from '../../ui/widgets/page.ts';
import { href } from '../routes.ts';
import type { GameExtras, GameNeeds, Needs } from '../screen.ts';
import { forPlayers } from './errors.ts';
import { invitation, ownNames, roomNews, seatsPanel } from './lobby.ts';

export type VisitNeeds = GameNeeds & Needs<'rooms' | 'showGame'>;

/** A stay in a room: its lobby, and then each game that is played there. */
export async function visit(id: string, needs: VisitNeeds) {
  const { paint, signal, rooms, showGame } = needs;
  let lobby: Lobby | undefined;
  let status: RoomStatus | undefined;
  let failure: KnownFailure | undefined;
  let game: { repaint: () => void; leave: AbortController } | undefined;

  const warning = () => errorAlert(failure ?? (status === 'offline' ? { cause: 'offline' } : null));

  const aside = () =>
    html`<div class="aside">${warning()}${when(lobby, (now) => roomNews(now, room))}</div>`;

  const lobbyPanels = (now: Lobby) => [
    invitation(now, href('room', { id })),
    seatsPanel(now, room),
  ];

  function repaint() {
    if (status === 'closed') paint(problem(failure ?? { cause: 'no-room' }));
    else if (game) game.repaint();
    else paint(page(t('title.room'), [warning(), when(lobby, lobbyPanels)]));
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
    for (const [seat, { name, present }] of next.seats.entries()) {
      const wasAway = lobby?.seats[seat]?.present === false;
      if (wasAway && present) void announce(t('room.arrived', { name }));
    }
    lobby = next;
    failure = undefined;
    repaint();
  }

  function sitAt(table: Table) {
    game?.leave.abort();
    const leave = new AbortController();
    const extras: GameExtras = {
      rematch: lobby?.maker ? (view) => void rematch(view) : null,
      menu: ({ phase }) => (lobby && phase !== 'done' ? ownNames(lobby, room) : null),
      aside,
    };
    const untilLeft = AbortSignal.any([signal, leave.signal]);
    game = { leave, ...showGame(table, extras, { ...needs, signal: untilLeft }) };
  }

  async function rematch(view: View) {
    const refused = await room.rematch(rematchOf(view), boardArea(view.seats.length));
    if (refused) showFailure(refused);
  }

  const room = await rooms.enter(
    id,
    {
      lobby: takeLobby,
      status: takeStatus,
      // A watcher's stray tap is refused, which is no news to anyone.
      error: (error) => error.cause !== 'not-your-seat' && showFailure(forPlayers(error)),
      table: sitAt,
    },
    signal,
  );
}
