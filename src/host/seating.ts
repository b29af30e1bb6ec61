import * as v from 'valibot';
import { at, range } from '../common/list.ts';
import { Count } from '../common/schemas.ts';
import { isComputer } from '../game/player.ts';
import { hasStandIn } from '../game/transition.ts';
import { Secret, type LobbySeat } from '../rooms/protocol.ts';
import { GAME } from '../storage/documents/game.ts';

/** Who belongs where in a room. Devices are known by their tokens, which no other device sees. */
export const Attendance = v.object({
  holders: v.array(v.nullable(Secret)), // by seat
  displaced: v.array(v.object({ seat: Count, token: Secret })), // lost a seat while absent
  declined: v.array(Secret), // gave a seat up, and so are not handed another
  idle: Count, // ms for which a running server has seen nobody here
});
export type Attendance = v.InferOutput<typeof Attendance>;

/** All that is kept of a room. */
export const Seating = v.object({
  ...Attendance.entries,
  maker: Secret,
  state: GAME.schema,
  earlier: v.nullable(GAME.schema), // the game before, for a device that missed its end
});
export type Seating = v.InferOutput<typeof Seating>;

const MOST_DECLINED = 16;

const seatsOf = ({ state }: Seating): number[] => range(state.seats.length);

/** A person's seat stays theirs while a computer stands in. */
const isForPerson = ({ state }: Seating, seat: number): boolean =>
  !isComputer(at(state.seats, seat)) || hasStandIn(state, seat);

const isAwaited = ({ holders, state }: Seating, seat: number): boolean =>
  holders[seat] === null && !isComputer(at(state.seats, seat));

export const hasStarted = (seating: Seating): boolean =>
  !seatsOf(seating).some((seat) => isAwaited(seating, seat));

export const isDone = ({ state }: Seating): boolean => state.position.phase === 'done';

export const isMember = ({ maker, holders }: Seating, token: string): boolean =>
  token === maker || holders.includes(token);

/** True of a device that has never had a seat here. */
export const isNewcomer = (seating: Seating, token: string): boolean =>
  !isMember(seating, token) &&
  !seating.declined.includes(token) &&
  !seating.displaced.some((each) => each.token === token);

/** The next seat that no device holds. Those that keep play from starting come first. */
export const freeSeat = (seating: Seating): number | undefined =>
  seatsOf(seating).find((seat) => isAwaited(seating, seat)) ??
  seatsOf(seating).find((seat) => seating.holders[seat] === null && isForPerson(seating, seat));

/** The seats that a computer keeps warm for this device. */
export const standInsFor = (seating: Seating, token: string): number[] =>
  seatsOf(seating).filter(
    (seat) => seating.holders[seat] === token && hasStandIn(seating.state, seat),
  );

export const isPresent = ({ holders }: Seating, seat: number, here: string[]): boolean =>
  here.some((token) => token === holders[seat]);

/** Who has the maker's powers: the maker, or else a player who is here, or else anyone who is. */
export const leaderOf = ({ maker, holders }: Seating, here: string[]): string | undefined =>
  [maker, ...holders, ...here].find(
    (token): token is string => token !== null && here.includes(token),
  );

/** Anyone may take an absent device's seat, and that device may always have it back. */
export const mayTake = (seating: Seating, token: string, seat: number, here: string[]): boolean =>
  isForPerson(seating, seat) &&
  (!isPresent(seating, seat, here) ||
    seating.displaced.some((each) => each.seat === seat && each.token === token));

export function taken(
  seating: Seating,
  token: string,
  seat: number,
  here: string[],
): Partial<Attendance> {
  const loser = isPresent(seating, seat, here) ? null : seating.holders[seat];
  const others = seating.displaced.filter((each) => each.seat !== seat);
  return {
    holders: seating.holders.with(seat, token),
    displaced: loser ? [...others, { seat, token: loser }] : others,
  };
}

export const givenUp = (seating: Seating, token: string, seat: number): Partial<Attendance> => ({
  holders: seating.holders.with(seat, null),
  declined: [...new Set([...seating.declined, token])].slice(-MOST_DECLINED),
});

export const seatsFor = (seating: Seating, token: string, here: string[]): LobbySeat[] =>
  seating.state.seats.map(({ name, kind }, seat) => ({
    name,
    kind,
    taken: !isAwaited(seating, seat),
    present: !isForPerson(seating, seat) || isPresent(seating, seat, here),
    mine: seating.holders[seat] === token,
    standIn: hasStandIn(seating.state, seat),
    takeable: mayTake(seating, token, seat, here),
    named:
      kind !== 'guest' ||
      seating.earlier !== null ||
      seating.state.log.some((entry) => entry.type === 'rename' && entry.seat === seat),
  }));
