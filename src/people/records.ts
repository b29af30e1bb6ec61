import { at, range } from '../common/list.ts';
import { isComputer } from '../game/player.ts';
import { sideOf, sideScore } from '../game/sides.ts';
import type { GameSummary } from '../game/summary.ts';
import { identityOf, personIn, type Occupant, type Roster } from './person.ts';

type Seat = GameSummary['seats'][number];

/** One person's part in one game. */
export interface PlayerResult {
  game: GameSummary;
  seat: Seat;
  index: number; // of the seat
}

const CHART_POINTS = 24;

const partsIn = (games: readonly GameSummary[]): PlayerResult[] =>
  games
    .toSorted((one, other) => one.updated - other.updated)
    .flatMap((game) => game.seats.map((seat, index) => ({ game, seat, index })))
    .filter(({ seat }) => !isComputer(seat));

/** False for people who were removed, and for all that was played calmly or by someone who is calm now. */
const isGraded =
  (roster: Roster) =>
  ({ seat }: PlayerResult) => {
    const person = personIn(roster, seat);
    return !seat.calm && !person?.calm && !person?.removed;
  };

/** Each human's graded games, oldest first, by identity. The busiest comes first. */
export function resultsByPerson(
  games: readonly GameSummary[],
  roster: Roster,
): Map<string, PlayerResult[]> {
  const results = partsIn(games).filter(isGraded(roster));
  const byPerson = Map.groupBy(results, ({ seat, index }) => identityOf(roster, seat, index));
  return new Map([...byPerson].sort(([, one], [, other]) => other.length - one.length));
}

/** The games of whoever would take this seat, graded or not. */
export function resultsOf(
  games: readonly GameSummary[],
  roster: Roster,
  who: Occupant,
  index: number,
): PlayerResult[] {
  const identity = identityOf(roster, who, index);
  return partsIn(games).filter((each) => identityOf(roster, each.seat, each.index) === identity);
}

/** Nobody wins against someone who plays calmly. */
const rivalsOf = ({ game, index }: PlayerResult): PlayerResult[] =>
  game.seats.flatMap((seat, other) =>
    seat.calm || sideOf(game, index).includes(other) ? [] : { game, seat, index: other },
  );

/** Games against others in which the person's side came first, alone or with another. */
export function firstsIn(results: PlayerResult[]): { won: number; tied: number } {
  const firsts = results.filter((result) => result.seat.winner && rivalsOf(result).length > 0);
  const tied = firsts.filter((result) => rivalsOf(result).some(({ seat }) => seat.winner));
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
export function headToHead(results: PlayerResult[], roster: Roster) {
  const meetings = results.flatMap((result) =>
    rivalsOf(result)
      .filter(isGraded(roster))
      .map((rival) => ({
        rival,
        lead: sideScore(result.game, result.index) - sideScore(result.game, rival.index),
      })),
  );
  const byRival = Map.groupBy(meetings, ({ rival: { seat, index } }) =>
    isComputer(seat) ? seat.kind : identityOf(roster, seat, index),
  );
  return [...byRival.values()]
    .sort((one, other) => other.length - one.length)
    .map((all) => {
      const count = (sign: number) => all.filter(({ lead }) => Math.sign(lead) === sign).length;
      return { rival: at(all, 0).rival, won: count(1), tied: count(0), lost: count(-1) };
    });
}

/** One person's finished solo games, without those on a layout that they had begun before. */
export function firstAttempts(results: PlayerResult[]): PlayerResult[] {
  const begun = results
    .filter(({ game }) => game.begun)
    .sort((one, other) => one.game.started - other.game.started);
  return [...Map.groupBy(begun, ({ game }) => game.layout).values()]
    .map((same) => at(same, 0))
    .filter(({ game }) => game.done && game.seats.length === 1);
}

const boardKind = ({ size, rules }: GameSummary) =>
  [size, rules.groupSize, rules.peek, rules.split, rules.open].join();

/** The fewest turns, then the least time, for each board size and set of rules. */
export function soloBests(results: PlayerResult[]): PlayerResult[] {
  const ranked = firstAttempts(results).sort(
    (one, other) => one.seat.guesses - other.seat.guesses || one.game.elapsed - other.game.elapsed,
  );
  return [...Map.groupBy(ranked, ({ game }) => boardKind(game)).values()]
    .map((same) => at(same, 0))
    .sort((one, other) => one.game.size - other.game.size);
}

/** Whether a solo game beat all that its player had done on such a board. The first beats none. */
export function isNewBest(id: string, results: PlayerResult[]): boolean {
  const game = results.find((result) => result.game.id === id)?.game;
  if (!game) return false;
  const alike = results.filter(
    (each) => each.game.updated <= game.updated && boardKind(each.game) === boardKind(game),
  );
  return firstAttempts(alike).length > 1 && soloBests(alike)[0]?.game === game;
}
