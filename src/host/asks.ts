import { isComputer, type Move } from '../game/state.ts';
import type { Ask, ServerRefusal } from '../rooms/protocol.ts';
import type { Connection, HostedRoom } from './room.ts';
import { holderOf, rename, sit, stand, withSeat } from './seating.ts';

type Answer = ServerRefusal | null | Promise<ServerRefusal | null>;

/** Does what a device in a room asks, if it may. */
export function answer(room: HostedRoom, device: Connection, ask: Ask): Answer {
  const seating = room.seating();
  switch (ask.type) {
    case 'move':
      return move(room, device, ask.seat, ask.move);
    case 'sound':
      return sound(room, device, ask.playing);
    case 'sit':
      return room.change(sit(seating, device.token));
    case 'stand':
      return room.change(stand(seating, device.token, ask.seat));
    case 'rename':
      return room.change(rename(seating, device.token, ask.seat, ask.name));
    case 'replace':
      return replace(room, device, ask.seat);
    case 'ping':
      return null;
    case 'enter':
      return { cause: 'not-now' };
  }
}

function move(room: HostedRoom, { token }: Connection, seat: number, move: Move): Answer {
  const seating = room.seating();
  // With only computers left, somebody must still end a pause that waits for a tap.
  const standsIn =
    move.type === 'resume' && token === seating.maker && seating.state.seats.every(isComputer);
  if (holderOf(seating, seat) !== token && !standsIn) return { cause: 'not-your-seat' };
  return room.play()?.send(seat, move) ?? { cause: 'not-now' };
}

function sound(room: HostedRoom, device: Connection, playing: boolean): Answer {
  const seating = room.seating();
  const seated = seating.holders.some((_, seat) => holderOf(seating, seat) === device.token);
  if (playing && !seated) return { cause: 'not-your-seat' };
  room.play()?.setSound(device, playing);
  return null;
}

function replace(room: HostedRoom, { token }: Connection, seat: number): Answer {
  const seating = room.seating();
  const player = seating.state.seats[seat];
  if (token !== seating.maker) return { cause: 'not-maker' };
  if (!player) return { cause: 'no-such-seat' };
  if (isComputer(player) || room.isHere(holderOf(seating, seat))) return { cause: 'seat-in-use' };
  const play = room.play();
  if (play) return play.send(seat, { type: 'leave' });
  return room.change(withSeat(seating, seat, { kind: 'medium' }));
}
