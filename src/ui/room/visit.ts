import { html } from 'lit-html';
import { when } from 'lit-html/directives/when.js';
import { mediaOfCards } from '../../game/face.ts';
import type { State } from '../../game/state.ts';
import type { View } from '../../game/view.ts';
import { borrowMedia } from '../../platform/media.ts';
import { lastRoom, setLastRoom } from '../../platform/last-room.ts';
import { tellTabsApart } from '../../platform/room-token.ts';
import { enterRoom, type RoomStatus } from '../../platform/rooms.ts';
import type { Table } from '../../table/table.ts';
import type { Lobby } from '../../table/wire.ts';
import { announce } from '../announcer.ts';
import { keep } from '../keeping.ts';
import { t } from '../messages.ts';
import { rematchOf } from '../play/here.ts';
import { play, type Venue } from '../play/play.ts';
import { href } from '../registry.ts';
import { alert, page, problem } from '../widgets/page.ts';
import { dealFor, type RoomNeeds } from './deal.ts';
import { errorText } from './errors.ts';
import { invitation, ownNames, roomNews, seatsPanel } from './lobby.ts';

/** A stay in a room: its lobby, and then each game that is played there. */
export async function visit(id: string, needs: RoomNeeds) {
  const { paint, signal, report } = needs;
  let lobby: Lobby | undefined;
  let status: RoomStatus | undefined;
  let error = '';
  let game: { repaint: () => void; leave: AbortController } | undefined;

  const warning = () => alert(error || (status === 'offline' ? t('room-error.offline') : ''));

  const aside = () =>
    html`<div class="aside">${warning()}${when(lobby, (now) => roomNews(now, room))}</div>`;

  const lobbyPanels = (now: Lobby) => [
    invitation(now, href('room', { id })),
    seatsPanel(now, room),
  ];

  function repaint() {
    if (status === 'closed') paint(problem(error));
    else if (game) game.repaint();
    else paint(page(t('title.room'), [warning(), when(lobby, lobbyPanels)]));
  }

  function showError(text: string) {
    error = text;
    repaint();
  }

  function takeStatus(next: RoomStatus) {
    status = next;
    if (lobby) error = ''; // why a room would not let us in still holds
    if (status === 'closed') {
      game?.leave.abort();
      if (lastRoom() === id) setLastRoom(null);
    }
    repaint();
  }

  function takeLobby(next: Lobby) {
    for (const [seat, { name, present }] of next.seats.entries()) {
      const wasAway = lobby?.seats[seat]?.present === false;
      if (wasAway && present) void announce(t('room.arrived', { name }));
    }
    if (!next.started) setLastRoom(id);
    lobby = next;
    error = '';
    repaint();
  }

  function sitAt(table: Table) {
    game?.leave.abort();
    const leave = new AbortController();
    const venue: Venue = {
      rematch: lobby?.maker ? (view) => void rematch(view) : null,
      menu: ({ phase }) => (lobby && phase !== 'done' ? ownNames(lobby, room) : null),
      aside,
    };
    table.watch(({ phase }) => setLastRoom(phase === 'done' ? null : id));
    const untilLeft = AbortSignal.any([signal, leave.signal]);
    game = { leave, ...play(table, venue, { ...needs, signal: untilLeft }) };
  }

  async function rematch(view: View) {
    const ready = await dealFor(rematchOf(view), needs);
    if (typeof ready === 'string') showError(ready);
    else await room.rematch(ready.deal, ready.media);
  }

  /** Only now does the whole deal reach this device, for its records and the review. */
  async function record(state: State) {
    if (typeof (await keep({ games: [state] })) === 'string') return report('cannot-save');
    for (const key of mediaOfCards(state.cards)) {
      const item = await room.media(key);
      if (item) await keep({ media: { [key]: item } });
    }
  }

  await tellTabsApart(id, () => Boolean(lobby?.maker && !lobby.started), signal);
  const room = enterRoom(
    id,
    {
      lobby: takeLobby,
      status: takeStatus,
      // A watcher's stray tap is refused, which is no news to anyone.
      error: (code) => code !== 'not-your-seat' && showError(errorText(code)),
      table: sitAt,
      finished: (state) => void record(state),
    },
    signal,
  );
  borrowMedia(room.media, signal);
}
