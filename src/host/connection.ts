import type { WebSocket } from 'ws';
import { isFailure } from '../common/failure.ts';
import {
  decode,
  encode,
  FromDevice,
  replyOf,
  type Ask,
  type ServerRefusal,
} from '../rooms/protocol.ts';
import { answer } from './asks.ts';
import type { Connection, HostedRoom, RoomParts } from './room.ts';
import { isMember, sit } from './seating.ts';

/** Serves one socket until it closes. `find` gives the room that it asked for, or why not. */
export function serveSocket(
  socket: WebSocket,
  find: () => HostedRoom | ServerRefusal,
  parts: RoomParts,
): void {
  const { clock, limits } = parts;
  let visit: { room: HostedRoom; device: Connection } | undefined;
  let alive = false; // a socket has one beat in which to enter
  let asks = 0;
  let cancelBeat = clock.after(limits.beat, beat);

  function beat() {
    if (alive) socket.ping();
    else socket.terminate();
    alive = false;
    asks = 0;
    cancelBeat = clock.after(limits.beat, beat);
  }

  function send(text: string) {
    if (socket.bufferedAmount > limits.unread) socket.terminate();
    else socket.send(text);
  }

  function enter(ask: Ask): ServerRefusal | null {
    if (ask.type !== 'enter') return { cause: 'not-now' };
    const room = find();
    if (isFailure(room)) return room;
    const seating = room.seating();
    const member = isMember(seating, ask.token);
    // Watchers must not be able to shut a player out.
    const expected = member && !room.isHere(ask.token);
    if (room.crowd() >= limits.roomDevices && !expected) return { cause: 'room-full' };
    if (ask.sit && !member) room.change(sit(seating, ask.token)); // with none free, it watches
    visit = { room, device: { token: ask.token, send } };
    alive = true;
    room.admit(visit.device);
    return null;
  }

  async function handle(ask: Ask): Promise<ServerRefusal | null> {
    if (asks > limits.asksPerBeat) return { cause: 'too-fast' };
    try {
      return await (visit ? answer(visit.room, visit.device, ask) : enter(ask));
    } catch (error) {
      console.error(error);
      return { cause: 'server-error' };
    }
  }

  function reply(id: number | null, error: ServerRefusal | null) {
    send(encode(replyOf(id, error)));
    if (!visit) socket.close();
  }

  socket.on('message', (data: Buffer, binary) => {
    const message = decode(FromDevice, binary ? data : data.toString());
    if (++asks > 2 * limits.asksPerBeat) socket.terminate();
    else if (isFailure(message)) reply(null, message);
    else void handle(message.ask).then((error) => reply(message.id, error));
  });
  socket.on('pong', () => (alive = visit !== undefined));
  socket.on('error', () => undefined); // ws has closed the socket, with a code that says why
  socket.on('close', () => {
    cancelBeat();
    visit?.room.release(visit.device);
  });
}
