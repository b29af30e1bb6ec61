import { basename } from 'node:path';
import type { Clock } from '../common/clock.ts';
import { createQueue } from '../common/queue.ts';
import { mediaOfCards } from '../game/face.ts';
import { isSeatMove } from '../game/move.ts';
import type { State } from '../game/state.ts';
import { project, type View } from '../game/view.ts';
import { encode, type FromServer, type ServerRefusal } from '../rooms/protocol.ts';
import { reporting, type Flush } from './disk.ts';
import { createExpiry } from './expiry.ts';
import { attendanceLine, moveLine, writeSeating } from './journal.ts';
import type { Ledger } from './ledger.ts';
import type { Limits } from './limits.ts';
import { openMediaFolder } from './media.ts';
import { startPlay } from './play.ts';
import {
  hasStarted,
  isDone,
  isMember,
  leaderOf,
  seatsFor,
  type Attendance,
  type Seating,
} from './seating.ts';

/** One connection. Two tabs of a browser are two of these with one token. */
export interface Connection {
  token: string;
  send: (text: string) => void;
}

export interface RoomParts {
  clock: Clock;
  limits: Limits;
  address: string | null; // the site as other devices reach it
  flush: Flush;
  ledger: Ledger;
}

/** Null if it was done. */
export type Verdict = ServerRefusal | null;
export type Answer = Verdict | Promise<Verdict>;

export type HostedRoom = ReturnType<typeof openRoom>;

/**
 * A room in memory: it stores each change, and only then tells its devices. From the deal on, the
 * game's state is its table's alone, also in the lobby.
 */
export function openRoom(folder: string, opening: Seating, parts: RoomParts, expire: () => void) {
  const { clock, limits, address, flush, ledger } = parts;
  const id = basename(folder);
  const media = openMediaFolder(folder, limits, flush);
  const devices = new Set<Connection>();
  const enqueue = createQueue();
  let seating = opening;
  let isClosed = false;
  let wasEntered = false;
  let play = openGame();
  const expiry = createExpiry(opening.idle, { clock, limits, expire, note: noteIdle });

  const here = () => [...devices].map(({ token }) => token);

  /** Storing takes a moment, so whatever decides who sits where waits for what came before. */
  const inTurn = (act: () => Answer) =>
    enqueue<Verdict>(() => (isClosed ? { cause: 'no-room' } : act()));

  function tell(message: FromServer, audience: Iterable<Connection>) {
    const text = encode(message);
    for (const device of audience) device.send(text);
  }

  function tellLobby() {
    const tokens = here();
    const leader = leaderOf(seating, tokens);
    const forAll = { game: seating.state.id, started: hasStarted(seating), address };
    for (const device of devices) {
      const { token } = device;
      const roles = { maker: token === seating.maker, leads: token === leader };
      const lobby = { ...forAll, ...roles, seats: seatsFor(seating, token, tokens) };
      tell({ type: 'lobby', lobby }, [device]);
    }
  }

  /** The one place where a game leaves the server: as a view and, once done, as a whole. */
  function tellGame(audience: Iterable<Connection>, view = project(seating.state, null)) {
    if (!hasStarted(seating)) return;
    if (isDone(seating)) tell({ type: 'finished', state: seating.state }, audience);
    tell({ type: 'view', view }, audience);
  }

  function attendanceChanged() {
    play.setResting(devices.size === 0 || !hasStarted(seating));
    tellLobby();
  }

  async function save(state: State): Promise<State> {
    await ledger.append(id, moveLine(state));
    seating = { ...seating, state };
    return state;
  }

  function show(view: View) {
    const move = seating.state.log.at(-1);
    if (move && isSeatMove(move)) attendanceChanged();
    tellGame(devices, view);
  }

  function openGame() {
    return startPlay(seating.state, { clock, soundLimit: limits.sound, save, show });
  }

  async function store(change: Partial<Attendance>) {
    await ledger.append(id, attendanceLine(seating.state, change));
    seating = { ...seating, ...change };
    return null;
  }

  function noteIdle(idle: number) {
    void reporting(`write room ${id}`, () => inTurn(() => store({ idle })));
  }

  /** Guests may still be fetching the last game's media for their records. */
  const dropUnusedMedia = () =>
    media.keepOnly(mediaOfCards([...seating.state.cards, ...(seating.earlier?.cards ?? [])]));

  return {
    media,
    here,
    inTurn,
    dropUnusedMedia,
    seating: () => seating,
    play: () => play,
    wasEntered: () => wasEntered || seating.state.revision > 0,
    mayLead: (token: string) => token === seating.maker || token === leaderOf(seating, here()),

    async reseat(change: Partial<Attendance>) {
      await store(change);
      attendanceChanged();
      tellGame(devices);
    },

    async deal(next: Seating) {
      await writeSeating(folder, next, flush);
      if (isClosed) return;
      play.close();
      seating = next;
      play = openGame();
      attendanceChanged();
      tellGame(devices);
      dropUnusedMedia();
    },

    admit(device: Connection) {
      devices.add(device);
      wasEntered = true;
      expiry.setEmpty(false);
      attendanceChanged();
      if (seating.earlier && isMember(seating, device.token)) {
        tell({ type: 'finished', state: seating.earlier }, [device]);
      }
      tellGame([device]);
    },

    release(device: Connection) {
      if (!devices.delete(device)) return;
      expiry.setEmpty(devices.size === 0);
      play.setSound(device, false);
      attendanceChanged();
    },

    close() {
      isClosed = true;
      devices.clear();
      expiry.stop();
      play.close();
    },
  };
}
