import { existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { isFailure } from '../common/failure.ts';
import { mediaOfCards } from '../game/face.ts';
import { Secret, type Deal, type ServerRefusal } from '../rooms/protocol.ts';
import { readSeating, writeSeating } from './journal.ts';
import { openRoom, type HostedRoom, type RoomParts } from './room.ts';
import { dealt, isDone, type Seating } from './seating.ts';

export type HostedRooms = ReturnType<typeof openRooms>;

/** Every room of a server, each kept in a folder of `data` that bears its id. */
export function openRooms(data: string, parts: RoomParts) {
  const { clock, limits } = parts;
  const rooms = new Map<string, HostedRoom>();

  function open(id: string, seating: Seating) {
    const expire = () => {
      rooms.get(id)?.close();
      rooms.delete(id);
      reporting(`remove room ${id}`, () =>
        rmSync(join(data, id), { recursive: true, force: true }),
      );
    };
    rooms.set(id, openRoom(join(data, id), seating, parts, expire));
  }

  function make(id: string, token: string, deal: Deal): ServerRefusal | null {
    if (rooms.size >= limits.rooms) return { cause: 'server-full' };
    const seating = dealt(deal, token, clock.now());
    if (isFailure(seating)) return seating;
    writeSeating(join(data, id), seating);
    open(id, seating);
    return null;
  }

  function rematch(room: HostedRoom, token: string, deal: Deal): ServerRefusal | null {
    const before = room.seating();
    if (token !== before.maker) return { cause: 'not-maker' };
    if (!isDone(before)) return { cause: 'not-now' };
    const refusal = room.change(dealt(deal, token, clock.now(), before));
    // Guests may still be fetching the last game's media for their records.
    const cards = [...before.state.cards, ...deal.draw.cards];
    if (!refusal) room.media.keepOnly(mediaOfCards(cards));
    return refusal;
  }

  for (const id of existsSync(data) ? readdirSync(data) : []) {
    if (v.is(Secret, id)) reporting(`read room ${id}`, () => open(id, readSeating(join(data, id))));
  }

  return {
    get: (id: string) => rooms.get(id),
    deal(id: string, token: string, deal: Deal): ServerRefusal | null {
      const room = rooms.get(id);
      return room ? rematch(room, token, deal) : make(id, token, deal);
    },
    spareBytes: () =>
      [...rooms.values()].reduce((spare, { media }) => spare - media.size(), limits.allMedia),
    close: () => rooms.forEach((room) => room.close()),
  };
}

/** One room's damaged files must not take the other rooms down. */
function reporting(task: string, act: () => void) {
  try {
    act();
  } catch (error) {
    console.error(`Could not ${task}. ${String(error)}`);
  }
}
