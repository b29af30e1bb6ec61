import type { WebSocket } from 'ws';
import { isFailure } from '../common/failure.ts';
import { createQueue } from '../common/queue.ts';
import {
  decode,
  encode,
  FromDevice,
  replyOf,
  type Ask,
  type ServerRefusal,
} from '../rooms/protocol.ts';
import { answer, enter } from './asks.ts';
import type { Connection, HostedRoom, RoomParts, Verdict } from './room.ts';
import { isMember } from './seating.ts';

/** Serves one socket until it closes. `find` gives the room that it asked for, or why not. */
export function serveSocket(
  socket: WebSocket,
  find: () => HostedRoom | ServerRefusal,
  parts: RoomParts,
): void {
  const { clock, limits } = parts;
  const enqueue = createQueue(); // a device's asks are answered in order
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

  async function arrive(ask: Ask): Promise<Verdict> {
    if (ask.type !== 'enter') return { cause: 'not-now' };
    const room = find();
    if (isFailure(room)) return room;
    const here = room.here();
    // Watchers must not be able to shut a player out.
    const expected = isMember(room.seating(), ask.token) && !here.includes(ask.token);
    if (here.length >= limits.roomDevices && !expected) return { cause: 'room-full' };
    const device = { token: ask.token, send };
    alive = true;
    const refusal = await enter(room, device, ask.sit);
    if (!refusal) visit = { room, device };
    return refusal;
  }

  async function handle(ask: Ask): Promise<Verdict> {
    try {
      return await (visit ? answer(visit.room, visit.device, ask) : arrive(ask));
    } catch (error) {
      console.error(error);
      return { cause: 'server-error' };
    }
  }

  function reply(id: number | null, error: Verdict) {
    send(encode(replyOf(id, error)));
    if (!visit) socket.close();
  }

  socket.on('message', (data: Buffer, binary) => {
    const message = decode(FromDevice, binary ? data : data.toString());
    if (++asks > 2 * limits.asksPerBeat) socket.terminate();
    else if (isFailure(message)) reply(null, message);
    else if (asks > limits.asksPerBeat) reply(message.id, { cause: 'too-fast' });
    else void enqueue(async () => reply(message.id, await handle(message.ask)));
  });
  socket.on('pong', () => (alive = visit !== undefined));
  socket.on('error', () => undefined); // ws has closed the socket, with a code that says why
  socket.on('close', () => {
    cancelBeat();
    void enqueue(() => visit?.room.release(visit.device));
  });
}
