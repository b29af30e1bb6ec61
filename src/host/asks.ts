import { isSeatMove, type Move } from '../game/move.ts';
import { isComputer } from '../game/player.ts';
import type { Ask } from '../rooms/protocol.ts';
import type { Answer, Connection, HostedRoom, Verdict } from './room.ts';
import {
  freeSeat,
  givenUp,
  hasStarted,
  isDone,
  isNewcomer,
  isPresent,
  mayTake,
  standInsFor,
  taken,
} from './seating.ts';

/** Lets a device in. A newcomer that `sits` gets a seat, or with none free watches. */
export const enter = (room: HostedRoom, device: Connection, sits: boolean): Answer =>
  room.inTurn(async () => {
    const seat = freeSeat(room.seating());
    const getsSeat = sits && seat !== undefined && isNewcomer(room.seating(), device.token);
    if (getsSeat) await take(room, device, seat);
    await relieveStandIns(room, device.token);
    room.admit(device);
    return null;
  });

/** Does what a device in a room asks, if it may. */
export function answer(room: HostedRoom, device: Connection, ask: Ask): Answer {
  switch (ask.type) {
    case 'move':
      return move(room, device, ask.seat, ask.move);
    case 'sound':
      return sound(room, device, ask.playing);
    case 'take':
      return room.inTurn(() => take(room, device, ask.seat));
    case 'stand':
      return room.inTurn(() => stand(room, device, ask.seat));
    case 'rename':
      return rename(room, device, ask.seat, ask.name);
    case 'replace':
      return room.inTurn(() => replace(room, device, ask.seat));
    case 'ping':
      return null;
    case 'enter':
      return { cause: 'not-now' };
  }
}

function move(room: HostedRoom, { token }: Connection, seat: number, move: Move): Answer {
  const seating = room.seating();
  // With only computers left, somebody must still end a pause that waits for a tap.
  const tapsForAll =
    move.type === 'resume' && room.mayLead(token) && seating.state.seats.every(isComputer);
  if (seating.holders[seat] !== token && !tapsForAll) return { cause: 'not-your-seat' };
  if (isSeatMove(move) || !hasStarted(seating)) return { cause: 'not-now' };
  return room.play().send(seat, move);
}

function sound(room: HostedRoom, device: Connection, playing: boolean): Answer {
  if (playing && !room.seating().holders.includes(device.token)) return { cause: 'not-your-seat' };
  room.play().setSound(device, playing);
  return null;
}

async function take(room: HostedRoom, { token }: Connection, seat: number): Promise<Verdict> {
  const [seating, here] = [room.seating(), room.here()];
  if (!seating.state.seats[seat]) return { cause: 'no-such-seat' };
  if (seating.holders[seat] === token) return null;
  if (!mayTake(seating, token, seat, here)) return { cause: 'seat-in-use' };
  await room.reseat(taken(seating, token, seat, here));
  await relieveStandIns(room, token);
  return null;
}

/** In play, a computer keeps the seat for whoever comes next. */
async function stand(room: HostedRoom, { token }: Connection, seat: number): Promise<Verdict> {
  const seating = room.seating();
  if (seating.holders[seat] !== token) return { cause: 'not-your-seat' };
  if (seating.state.seats[seat]?.kind !== 'guest') return { cause: 'not-now' };
  const refusal = hasStarted(seating) ? await room.play().send(seat, { type: 'leave' }) : null;
  if (!refusal) await room.reseat(givenUp(seating, token, seat));
  return refusal;
}

function rename(room: HostedRoom, { token }: Connection, seat: number, name: string): Answer {
  if (room.seating().holders[seat] !== token) return { cause: 'not-your-seat' };
  return room.play().send(seat, { type: 'rename', name });
}

function replace(room: HostedRoom, { token }: Connection, seat: number): Answer {
  if (!room.mayLead(token)) return { cause: 'not-maker' };
  if (isPresent(room.seating(), seat, room.here())) return { cause: 'seat-in-use' };
  return room.play().send(seat, { type: 'leave' });
}

/** Gives a device back the seats that computers have kept for it. */
export async function relieveStandIns(room: HostedRoom, token: string) {
  if (isDone(room.seating())) return;
  for (const seat of standInsFor(room.seating(), token)) {
    await room.play().send(seat, { type: 'return' });
  }
}
