import { at, range } from '../common/list.ts';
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

/** Games against others in which the person came first, alone or with someone. */
export function firstsIn(results: PlayerResult[]): { won: number; tied: number } {
  const firsts = results.filter(({ game, seat }) => seat.winner && game.seats.length > 1);
  const tied = firsts.filter(({ game }) => game.seats.filter(({ winner }) => winner).length > 1);
  return { won: firsts.length - tied.length, tied: tied.length };
}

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

const boardKind = ({ size, rules }: GameSummary) =>
  [size, rules.groupSize, rules.peek, rules.split].join();

/** The fewest turns, then the least time, for each board size and set of rules. */
export function soloBests(results: PlayerResult[]): PlayerResult[] {
  const ranked = results
    .filter(({ game }) => game.seats.length === 1)
    .sort(
      (one, other) =>
        one.seat.guesses - other.seat.guesses || one.game.elapsed - other.game.elapsed,
    );
  return [...Map.groupBy(ranked, ({ game }) => boardKind(game)).values()]
    .flatMap((same) => same.slice(0, 1))
    .sort((one, other) => one.game.size - other.game.size);
}

/** Whether a solo game beat all that its player had done on such a board. The first beats none. */
export function isNewBest(id: string, games: readonly GameSummary[]): boolean {
  const game = games.find((each) => each.id === id);
  if (game?.seats.length !== 1) return false;
  const earlier = games.filter(
    (each) =>
      each.updated <= game.updated &&
      each.seats.length === 1 &&
      boardKind(each) === boardKind(game),
  );
  const results = resultsByName(earlier).get(at(game.seats, 0).name) ?? [];
  return results.length > 1 && soloBests(results)[0]?.game === game;
}
