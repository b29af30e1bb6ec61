import { range } from './list.ts';
import { isComputer } from './state.ts';
import type { Summary } from './summary.ts';

type Seat = Summary['seats'][number];

/** One person's part in one game. */
export interface Outing {
  game: Summary;
  seat: Seat;
}

const CHART_POINTS = 24;

/** Each person's games, oldest first. People are known by name, and the busiest comes first. */
export function outingsByName(games: readonly Summary[]): Map<string, Outing[]> {
  const outings = games
    .toSorted((one, other) => one.updated - other.updated)
    .flatMap((game) =>
      game.seats.filter((seat) => !isComputer(seat)).map((seat) => ({ game, seat })),
    );
  const byName = Map.groupBy(outings, ({ seat }) => seat.name);
  return new Map([...byName].sort(([, one], [, other]) => other.length - one.length));
}

/** Games won against others. A shared first place counts. */
export const winsIn = (outings: Outing[]): number =>
  outings.filter(({ game, seat }) => seat.winner && game.seats.length > 1).length;

/** The share of knowable matches that were made, or `null` if there were none. */
export function recallIn(outings: Outing[]): number | null {
  const total = (field: 'recalled' | 'missed') =>
    outings.reduce((sum, { seat }) => sum + seat[field], 0);
  const chances = total('recalled') + total('missed');
  return chances > 0 ? total('recalled') / chances : null;
}

/** Recall over equal runs of games, oldest first. */
export function recallOverTime(outings: Outing[]): number[] {
  const run = Math.ceil(outings.length / CHART_POINTS);
  return range(Math.ceil(outings.length / run)).flatMap(
    (index) => recallIn(outings.slice(index * run, (index + 1) * run)) ?? [],
  );
}

/** How often the person scored more than, as much as and less than each opponent. */
export function headToHead(outings: Outing[]) {
  const meetings = outings.flatMap(({ game, seat }) =>
    game.seats
      .filter((other) => other !== seat)
      .map(({ name, score }) => ({ name, lead: seat.score - score })),
  );
  return [...Map.groupBy(meetings, ({ name }) => name)]
    .sort(([, one], [, other]) => other.length - one.length)
    .map(([name, all]) => {
      const count = (sign: number) => all.filter(({ lead }) => Math.sign(lead) === sign).length;
      return { name, won: count(1), tied: count(0), lost: count(-1) };
    });
}

/** The fewest turns, then the least time, for each board size and set of rules. */
export function soloBests(outings: Outing[]): Outing[] {
  const ranked = outings
    .filter(({ game }) => game.seats.length === 1)
    .sort(
      (one, other) =>
        one.seat.guesses - other.seat.guesses || one.game.elapsed - other.game.elapsed,
    );
  const kind = ({ game: { size, rules } }: Outing) =>
    [size, rules.groupSize, rules.peek, rules.split].join();
  return [...Map.groupBy(ranked, kind).values()]
    .flatMap((same) => same.slice(0, 1))
    .sort((one, other) => one.game.size - other.game.size);
}
