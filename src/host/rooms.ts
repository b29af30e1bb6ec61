import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { isFailure } from '../common/failure.ts';
import { Secret, type Deal } from '../rooms/protocol.ts';
import { relieveStandIns } from './asks.ts';
import { firstDeal, nextDeal } from './dealing.ts';
import { reporting } from './disk.ts';
import { readSeating, writeSeating } from './journal.ts';
import { openRoom, type Answer, type HostedRoom, type RoomParts, type Verdict } from './room.ts';
import { isDone, type Seating } from './seating.ts';

export type HostedRooms = ReturnType<typeof openRooms>;

/** Every room of a server, each kept in a folder of `data` that bears its id. */
export function openRooms(data: string, parts: RoomParts) {
  const { clock, limits, flush } = parts;
  const rooms = new Map<string, HostedRoom>();
  const beingMade = new Set<string>();

  function open(id: string, seating: Seating) {
    rooms.set(
      id,
      openRoom(join(data, id), seating, parts, () => remove(id)),
    );
  }

  function remove(id: string) {
    rooms.get(id)?.close();
    rooms.delete(id);
    const folder = join(data, id);
    void reporting(`remove room ${id}`, () => rmSync(folder, { recursive: true, force: true }));
  }

  async function make(id: string, token: string, deal: Deal): Promise<Verdict> {
    if (beingMade.has(id)) return { cause: 'not-now' };
    if (rooms.size + beingMade.size >= limits.rooms) return { cause: 'server-full' };
    const dealt = firstDeal(deal, token, clock.now());
    if (isFailure(dealt)) return dealt;
    // Its maker may never get as far as entering, so it starts close to its end.
    const seating = { ...dealt, idle: Math.max(0, limits.idle - limits.unentered) };
    beingMade.add(id);
    await writeSeating(join(data, id), seating, flush).finally(() => beingMade.delete(id));
    open(id, seating);
    return null;
  }

  async function rematch(room: HostedRoom, token: string, deal: Deal): Promise<Verdict> {
    if (!room.mayLead(token)) return { cause: 'not-maker' };
    if (!isDone(room.seating())) return { cause: 'not-now' };
    const seating = nextDeal(deal, token, clock.now(), room.seating());
    if (isFailure(seating)) return seating;
    await room.deal(seating);
    for (const present of room.here()) await relieveStandIns(room, present);
    return null;
  }

  for (const id of readdirSync(data).filter((name) => v.is(Secret, name))) {
    void reporting(`read room ${id}`, () => open(id, readSeating(join(data, id))));
  }

  return {
    get: (id: string) => rooms.get(id),

    deal(id: string, token: string, deal: Deal): Answer {
      const room = rooms.get(id);
      return room ? room.inTurn(() => rematch(room, token, deal)) : make(id, token, deal);
    },

    /** Clears away a deal whose media did not arrive: a whole new room, or a rematch's uploads. */
    abandonDeal(id: string) {
      const room = rooms.get(id);
      if (room?.wasEntered()) room.dropUnusedMedia();
      else remove(id);
    },

    spareBytes: () =>
      [...rooms.values()].reduce((spare, { media }) => spare - media.size(), limits.allMedia),
    close: () => rooms.forEach((room) => room.close()),
  };
}
