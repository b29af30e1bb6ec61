import type { Clock } from '../common/clock.ts';
import { isFailure } from '../common/failure.ts';
import { at } from '../common/list.ts';
import type { State } from '../game/state.ts';
import { project, type View } from '../game/view.ts';
import { encode, type FromServer, type ServerRefusal } from '../rooms/protocol.ts';
import { appendMove, writeSeating } from './journal.ts';
import type { Limits } from './limits.ts';
import { openMediaFolder } from './media.ts';
import { startPlay, type Play } from './play.ts';
import { hasStarted, isDone, isMember, seatsFor, type Seating } from './seating.ts';

/** One connection. Two tabs of a browser are two of these with one token. */
export interface Connection {
  token: string;
  send: (text: string) => void;
}

export interface RoomParts {
  clock: Clock;
  limits: Limits;
  address: string | null; // the site as other devices reach it
}

export type HostedRoom = ReturnType<typeof openRoom>;

/** A room in memory: it stores each change, and only then tells its devices. */
export function openRoom(folder: string, opening: Seating, parts: RoomParts, expire: () => void) {
  const { clock, limits, address } = parts;
  const devices = new Set<Connection>();
  let seating = opening;
  let play: Play | undefined;
  let cancelExpiry = clock.after(seating.state.updated + limits.idle - clock.now(), expire);

  const tokens = () => [...devices].map(({ token }) => token);

  function tell(message: FromServer, audience: Iterable<Connection> = devices) {
    const text = encode(message);
    for (const device of audience) device.send(text);
  }

  function tellLobby() {
    const [started, here] = [hasStarted(seating), tokens()];
    for (const device of devices) {
      const seats = seatsFor(seating, device.token, here);
      const maker = device.token === seating.maker;
      tell({ type: 'lobby', lobby: { seats, maker, started, address } }, [device]);
    }
  }

  /** The one place where a game leaves the server: as a view and, once done, as a whole. */
  function tellGame(audience: Iterable<Connection> = devices, view = project(seating.state, null)) {
    if (isDone(seating)) tell({ type: 'finished', state: seating.state }, audience);
    tell({ type: 'view', view }, audience);
  }

  function save(next: State): State {
    appendMove(folder, next);
    // The table knows nothing of names that have changed since its last move.
    const names = seating.state.seats.map(({ name }) => name);
    const seats = next.seats.map((player, seat) => ({ ...player, name: at(names, seat) }));
    seating = { ...seating, state: { ...next, seats } };
    if (next.log.at(-1)?.type === 'leave') tellLobby();
    return seating.state;
  }

  function startIfFull() {
    if (!hasStarted(seating)) return;
    const show = (view: View) => tellGame(devices, view);
    play = startPlay(seating.state, { clock, soundLimit: limits.sound, save, show });
    play.setAway(devices.size === 0);
  }

  function attendanceChanged() {
    cancelExpiry();
    if (devices.size === 0) cancelExpiry = clock.after(limits.idle, expire);
    play?.setAway(devices.size === 0);
    tellLobby();
  }

  startIfFull();
  return {
    media: openMediaFolder(folder, limits),
    seating: () => seating,
    play: () => play,
    isHere: (token: string | null) => token !== null && tokens().includes(token),
    crowd: () => devices.size,

    /** Takes on a change of seats or a new deal, or passes on the reason against it. */
    change(next: Seating | ServerRefusal): ServerRefusal | null {
      if (isFailure(next)) return next;
      writeSeating(folder, next);
      if (next.state.id !== seating.state.id) {
        play?.close();
        play = undefined;
      }
      seating = next;
      tellLobby();
      if (play) tellGame();
      else startIfFull();
      return null;
    },

    admit(device: Connection) {
      devices.add(device);
      attendanceChanged();
      if (seating.earlier && isMember(seating, device.token)) {
        tell({ type: 'finished', state: seating.earlier }, [device]);
      }
      if (play) tellGame([device]);
    },

    release(device: Connection) {
      if (!devices.delete(device)) return;
      play?.setSound(device, false);
      attendanceChanged();
    },

    close() {
      devices.clear();
      cancelExpiry();
      play?.close();
    },
  };
}
