import * as v from 'valibot';
import { newId } from '../common/id.ts';
import { at } from '../common/list.ts';
import { init } from '../game/init.ts';
import { ValidState } from '../game/replay.ts';
import { isComputer, type Seat } from '../game/state.ts';
import { Secret, type Deal, type LobbySeat, type ServerRefusal } from '../rooms/protocol.ts';
import { GAME } from '../storage/documents/game.ts';

/** All that is kept of a room. Devices are known by their tokens, which no other device sees. */
export const Seating = v.object({
  maker: Secret,
  holders: v.array(v.nullable(Secret)), // by seat
  state: GAME.schema,
  earlier: v.nullable(GAME.schema), // the game before, for a device that missed its end
});
export type Seating = v.InferOutput<typeof Seating>;

const isFree = ({ holders, state }: Seating, seat: number): boolean =>
  holders[seat] === null && !isComputer(at(state.seats, seat));

const firstFree = (seating: Seating): number =>
  seating.holders.findIndex((_, seat) => isFree(seating, seat));

export const hasStarted = (seating: Seating): boolean => firstFree(seating) < 0;

export const isDone = ({ state }: Seating): boolean => state.position.phase === 'done';

/** The token of the device that plays a seat now. */
export function holderOf({ holders, state }: Seating, seat: number): string | null {
  const player = state.seats[seat];
  return player && !isComputer(player) ? at(holders, seat) : null;
}

export const isMember = ({ maker, holders }: Seating, token: string): boolean =>
  token === maker || holders.includes(token);

/** A new game, in a new room or after the game `before`, whose guests keep their seats. */
export function dealt(
  deal: Deal,
  maker: string,
  now: number,
  before?: Seating,
): Seating | ServerRefusal {
  const stayer = (seat: number) =>
    before?.state.seats[seat]?.kind === 'guest' ? holderOf(before, seat) : null;
  const holders = deal.draw.players.map(({ kind }, seat) =>
    kind === 'person' ? maker : kind === 'guest' ? stayer(seat) : null,
  );
  const players = deal.draw.players.map((player, seat) =>
    before && player.kind === 'guest' && holders[seat]
      ? { ...player, name: at(before.state.seats, seat).name }
      : player,
  );
  const seed = deal.seed ?? newId();
  const state = init({ ...deal.draw, players, area: deal.area, id: newId(), now, seed });
  if (!v.is(ValidState, state)) return { cause: 'bad-draw' };
  return { maker, holders, state, earlier: before?.state ?? null };
}

export function sit(seating: Seating, token: string): Seating | ServerRefusal {
  if (hasStarted(seating)) return { cause: 'no-free-seat' };
  return { ...seating, holders: seating.holders.with(firstFree(seating), token) };
}

export function stand(seating: Seating, token: string, seat: number): Seating | ServerRefusal {
  if (holderOf(seating, seat) !== token) return { cause: 'not-your-seat' };
  if (hasStarted(seating) || at(seating.state.seats, seat).kind !== 'guest') {
    return { cause: 'not-now' };
  }
  return { ...seating, holders: seating.holders.with(seat, null) };
}

/** Allowed during play too, since play starts the moment that the last guest arrives. */
export function rename(
  seating: Seating,
  token: string,
  seat: number,
  name: string,
): Seating | ServerRefusal {
  if (holderOf(seating, seat) !== token) return { cause: 'not-your-seat' };
  return isDone(seating) ? { cause: 'game-over' } : withSeat(seating, seat, { name });
}

export function withSeat(seating: Seating, seat: number, change: Partial<Seat>): Seating {
  const { state } = seating;
  const seats = state.seats.with(seat, { ...at(state.seats, seat), ...change });
  return { ...seating, state: { ...state, seats } };
}

export const seatsFor = (seating: Seating, token: string, here: string[]): LobbySeat[] =>
  seating.state.seats.map((player, seat) => {
    const holder = holderOf(seating, seat);
    return {
      name: player.name,
      kind: player.kind,
      taken: !isFree(seating, seat),
      present: holder === null ? isComputer(player) : here.includes(holder),
      mine: holder === token,
    };
  });
