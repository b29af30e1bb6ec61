import * as v from 'valibot';
import { fromDisk, reachable } from '../common/addresses.ts';
import type { Clock } from '../common/clock.ts';
import { isFailure, type Failure } from '../common/failure.ts';
import { newId } from '../common/id.ts';
import type { Media, MediaSet } from '../decks/media.ts';
import type { State } from '../game/state.ts';
import { REFUSALS } from '../game/transition.ts';
import type { View } from '../game/view.ts';
import type { LocalStore } from '../storage/database.ts';
import type { Table } from '../table/table.ts';
import { getMedia, listMedia, putDeal, roomUrl, uploadMedia, type HttpFailure } from './http.ts';
import { Secret, type Ask, type Deal, type Lobby, type MediaList } from './protocol.ts';
import { remoteGame, type Link } from './remote-table.ts';
import { keepSocket, type News } from './socket.ts';
import { deviceToken } from './token.ts';

export type RoomError = HttpFailure | Failure<'from-disk' | 'offline'>;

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
  /** Takes a seat that is free, or whose device is absent. */
  take: (seat: number) => void;
  stand: (seat: number) => void;
  rename: (seat: number, name: string) => void;
  /** Has a computer stand in at an empty or absent seat. For whoever leads. */
  replace: (seat: number) => void;
  /** Deals again once the game is done. People keep their seats by number. For whoever leads. */
  rematch: (deal: Deal, media: MediaSet) => Promise<void>;
  listMedia: () => Promise<MediaList | HttpFailure>;
  media: (key: string) => Promise<Media | undefined>;
}

const ByTheRules = v.object({ cause: v.picklist(REFUSALS) });
const FINAL: RoomError['cause'][] = ['from-disk', 'no-server', 'no-room', 'wrong-protocol'];

/** What the client is handed. */
export interface RoomClientParts {
  local: LocalStore;
  clock: Clock;
}

/** Answers with the new room's id. */
export async function makeRoom(
  { local }: RoomClientParts,
  deal: Deal,
  media: MediaSet,
): Promise<string | RoomError> {
  if (fromDisk()) return { cause: 'from-disk' };
  const [room, token] = [newId(), deviceToken(local)];
  return (
    (await putDeal(token, room, deal)) ?? (await uploadMedia(token, room, deal, media)) ?? room
  );
}

/** Stays in a room until the signal aborts. No listener is called before this returns. */
export function enterRoom(
  { local, clock }: RoomClientParts,
  room: string,
  on: RoomListeners,
  signal: AbortSignal,
): Room {
  const stay = new AbortController();
  const token = deviceToken(local);
  const recorded = new Set<string>();
  let status: RoomStatus | undefined;
  let lobby: Lobby | undefined;
  let downloads = new AbortController();
  let game: ReturnType<typeof remoteGame> | undefined;

  function setStatus(next: RoomStatus) {
    if (status !== next && status !== 'closed') on.status((status = next));
  }

  function report(error: RoomError | null) {
    if (!error || signal.aborted || status === 'closed') return;
    if (FINAL.includes(error.cause)) {
      stay.abort();
      setStatus('closed');
    }
    on.error(error);
  }

  async function enter() {
    const error = await ask({ type: 'enter', token, sit: !lobby });
    if (error?.cause !== 'offline') report(error);
  }

  async function dropped() {
    // Downloads would hang on the same dead link, with no end in sight.
    downloads.abort();
    downloads = new AbortController();
    setStatus('offline');
    // A socket does not tell a network that is down from a host that has no rooms.
    const answer = lobby ? null : await listMedia(room, stay.signal);
    if (isFailure(answer) && answer.cause === 'no-server') report(answer);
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
      if (error === null || v.is(ByTheRules, error)) return error;
      report(error);
      return { cause: 'not-now' };
    },
  };

  const hopeless = fromDisk() ? 'from-disk' : v.is(Secret, room) ? null : 'no-room';
  if (hopeless || signal.aborted) stay.abort();
  queueMicrotask(() => report(hopeless && { cause: hopeless }));
  signal.addEventListener('abort', () => stay.abort());

  const events = {
    opened: () => void enter(),
    dropped: () => void dropped(),
    heard,
    garbled: report,
  };
  const ask = keepSocket(roomUrl(room), events, clock, stay.signal);
  const tell = (wish: Ask) => void ask(wish).then(report);
  return {
    take: (seat) => tell({ type: 'take', seat }),
    stand: (seat) => tell({ type: 'stand', seat }),
    rename: (seat, name) => tell({ type: 'rename', seat, name }),
    replace: (seat) => tell({ type: 'replace', seat }),
    rematch: async (deal, media) =>
      report((await uploadMedia(token, room, deal, media)) ?? (await putDeal(token, room, deal))),
    listMedia: () => listMedia(room, downloads.signal),
    media: (key) => getMedia(room, key, downloads.signal),
  };
}
