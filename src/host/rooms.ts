import { existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { mediaOfCards } from '../game/face.ts';
import { Secret, type Deal, type Fault } from '../table/wire.ts';
import { readSeating, writeSeating } from './journal.ts';
import { openRoom, type Room, type RoomParts } from './room.ts';
import { dealt, isDone, type Seating } from './seating.ts';

export type Rooms = ReturnType<typeof openRooms>;

/** Every room of a server, each kept in a folder of `data` that bears its id. */
export function openRooms(data: string, parts: RoomParts) {
  const { clock, limits } = parts;
  const rooms = new Map<string, Room>();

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

  function make(id: string, token: string, deal: Deal): Fault | null {
    if (rooms.size >= limits.rooms) return 'server-full';
    const seating = dealt(deal, token, clock.now());
    if (typeof seating === 'string') return seating;
    writeSeating(join(data, id), seating);
    open(id, seating);
    return null;
  }

  function rematch(room: Room, token: string, deal: Deal): Fault | null {
    const before = room.seating();
    if (token !== before.maker) return 'not-maker';
    if (!isDone(before)) return 'not-now';
    const fault = room.change(dealt(deal, token, clock.now(), before));
    // Guests may still be fetching the last game's media for their records.
    const cards = [...before.state.cards, ...deal.draw.cards];
    if (!fault) room.shelf.keepOnly(mediaOfCards(cards));
    return fault;
  }

  for (const id of existsSync(data) ? readdirSync(data) : []) {
    if (v.is(Secret, id)) reporting(`read room ${id}`, () => open(id, readSeating(join(data, id))));
  }

  return {
    get: (id: string) => rooms.get(id),
    deal(id: string, token: string, deal: Deal): Fault | null {
      const room = rooms.get(id);
      return room ? rematch(room, token, deal) : make(id, token, deal);
    },
    spareBytes: () =>
      [...rooms.values()].reduce((spare, { shelf }) => spare - shelf.size(), limits.allMedia),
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
