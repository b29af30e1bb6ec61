import * as v from 'valibot';
import type { Media, MediaSet } from '../decks/media.ts';
import type { State } from '../game/state.ts';
import { REFUSALS } from '../game/transition.ts';
import type { View } from '../game/view.ts';
import type { Clock } from '../table/clock.ts';
import { newId, systemClock } from '../table/system.ts';
import type { Table } from '../table/table.ts';
import { Secret, type Ask, type Deal, type Fault, type Lobby } from '../table/wire.ts';
import { fromDisk } from './device.ts';
import { getMedia, putDeal, putMedia, roomUrl } from './room-http.ts';
import { keepSocket, type News } from './room-socket.ts';
import { remoteGame, type Link } from './room-table.ts';
import { deviceToken } from './room-token.ts';
import { reachable } from './sharing.ts';

export type RoomError = Fault | 'from-disk' | 'no-server' | 'offline';

/** `offline` mends itself. `closed` is final, and an error says why. */
export type RoomStatus = 'online' | 'offline' | 'closed';

export interface RoomListeners {
  lobby: (lobby: Lobby) => void;
  status: (status: RoomStatus) => void;
  error: (error: RoomError) => void;
  /** Once for each game. The table outlives reconnections. */
  table: (table: Table) => void;
  /** Once for each game, before its last view. On entry it may be the game before this one. */
  finished: (state: State) => void;
}

/** What goes wrong with any of these reaches the `error` listener. */
export interface Room {
  sit: () => void;
  stand: (seat: number) => void;
  rename: (seat: number, name: string) => void;
  /** Gives an empty seat, or an absent player's, to a computer. For the maker. */
  replace: (seat: number) => void;
  /** Deals again once the game is done. Guests keep their seats by number. For the maker. */
  rematch: (deal: Deal, media: MediaSet) => Promise<void>;
  media: (key: string) => Promise<Media | undefined>;
}

const FINAL: RoomError[] = ['from-disk', 'no-room', 'wrong-protocol'];

export async function makeRoom(
  deal: Deal,
  media: MediaSet,
): Promise<{ room: string } | { error: RoomError }> {
  if (fromDisk()) return { error: 'from-disk' };
  const room = newId();
  const error = (await putDeal(room, deal)) ?? (await putMedia(room, deal, media));
  return error ? { error } : { room };
}

/** Stays in a room until the signal aborts. No listener is called before this returns. */
export function enterRoom(
  room: string,
  on: RoomListeners,
  signal: AbortSignal,
  clock: Clock = systemClock,
): Room {
  const stay = new AbortController();
  const token = deviceToken();
  const recorded = new Set<string>();
  let status: RoomStatus | undefined;
  let lobby: Lobby | undefined;
  let game: ReturnType<typeof remoteGame> | undefined;

  function setStatus(next: RoomStatus) {
    if (status !== next && status !== 'closed') on.status((status = next));
  }

  function report(error: RoomError | null) {
    if (!error || signal.aborted || status === 'closed') return;
    if (FINAL.includes(error)) {
      stay.abort();
      setStatus('closed');
    }
    on.error(error);
  }

  async function enter() {
    // Only a first entry takes a seat, or a device that stood up would be put back.
    const error = await ask({ type: 'enter', token, sit: !lobby });
    if (error !== 'offline') report(error);
  }

  function heard(news: News) {
    setStatus('online');
    if (news.type === 'lobby') {
      // A page that is not on loopback is itself at an address that others can reach.
      on.lobby(
        (lobby = { ...news.lobby, address: reachable(location.href) ?? news.lobby.address }),
      );
    } else if (news.type === 'view') show(news.view);
    else if (!recorded.has(news.state.id)) {
      recorded.add(news.state.id);
      on.finished(news.state);
    }
  }

  function show(view: View) {
    if (game?.id === view.id) game.show(view);
    else {
      game?.table.close();
      game = remoteGame(view, link);
      on.table(game.table);
    }
  }

  const link: Link = {
    plays: (seat) => lobby?.seats[seat]?.mine ?? false,
    sound: (playing) => void ask({ type: 'sound', playing }),
    async send(seat, move) {
      const error = await ask({ type: 'move', seat, move });
      if (error === null || v.is(v.picklist(REFUSALS), error)) return error;
      report(error);
      return 'not-now';
    },
  };

  const hopeless = fromDisk() ? 'from-disk' : v.is(Secret, room) ? null : 'no-room';
  if (hopeless || signal.aborted) stay.abort();
  queueMicrotask(() => report(hopeless));
  signal.addEventListener('abort', () => stay.abort());

  const dropped = () => setStatus('offline');
  const events = { opened: () => void enter(), dropped, heard, garbled: report };
  const ask = keepSocket(roomUrl(room), events, clock, stay.signal);
  const tell = (wish: Ask) => void ask(wish).then(report);
  return {
    sit: () => tell({ type: 'sit' }),
    stand: (seat) => tell({ type: 'stand', seat }),
    rename: (seat, name) => tell({ type: 'rename', seat, name }),
    replace: (seat) => tell({ type: 'replace', seat }),
    rematch: async (deal, media) =>
      report((await putMedia(room, deal, media)) ?? (await putDeal(room, deal))),
    media: (key) => getMedia(room, key),
  };
}
