import { range } from '../common/list.ts';
import { isComputer } from './state.ts';
import type { GameSummary } from './summary.ts';

type Seat = GameSummary['seats'][number];

/** One person's part in one game. */
export interface PlayerResult {
  game: GameSummary;
  seat: Seat;
}

const CHART_POINTS = 24;

/** Each person's games, oldest first. People are known by name, and the busiest comes first. */
export function resultsByName(games: readonly GameSummary[]): Map<string, PlayerResult[]> {
  const results = games
    .toSorted((one, other) => one.updated - other.updated)
    .flatMap((game) =>
      game.seats.filter((seat) => !isComputer(seat)).map((seat) => ({ game, seat })),
    );
  const byName = Map.groupBy(results, ({ seat }) => seat.name);
  return new Map([...byName].sort(([, one], [, other]) => other.length - one.length));
}

/** Games won against others. A shared first place counts. */
export const winsIn = (results: PlayerResult[]): number =>
  results.filter(({ game, seat }) => seat.winner && game.seats.length > 1).length;

/** The share of knowable matches that were made, or `null` if there were none. */
export function recallIn(results: PlayerResult[]): number | null {
  const total = (field: 'recalled' | 'missed') =>
    results.reduce((sum, { seat }) => sum + seat[field], 0);
  const chances = total('recalled') + total('missed');
  return chances > 0 ? total('recalled') / chances : null;
}

/** Recall over equal runs of games, oldest first. */
export function recallOverTime(results: PlayerResult[]): number[] {
  const run = Math.ceil(results.length / CHART_POINTS);
  return range(Math.ceil(results.length / run)).flatMap(
    (index) => recallIn(results.slice(index * run, (index + 1) * run)) ?? [],
  );
}

/** How often the person scored more than, as much as and less than each opponent. */
export function headToHead(results: PlayerResult[]) {
  const meetings = results.flatMap(({ game, seat }) =>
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
export function soloBests(results: PlayerResult[]): PlayerResult[] {
  const ranked = results
    .filter(({ game }) => game.seats.length === 1)
    .sort(
      (one, other) =>
        one.seat.guesses - other.seat.guesses || one.game.elapsed - other.game.elapsed,
    );
  const kind = ({ game: { size, rules } }: PlayerResult) =>
    [size, rules.groupSize, rules.peek, rules.split].join();
  return [...Map.groupBy(ranked, kind).values()]
    .flatMap((same) => same.slice(0, 1))
    .sort((one, other) => one.game.size - other.game.size);
}
