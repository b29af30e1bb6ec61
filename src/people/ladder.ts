import { player, SOLO_PLAN, type Plan } from '../game/plan.ts';
import { isComputer, LADDER, type Level, type Player } from '../game/player.ts';
import type { Rules } from '../game/rules.ts';
import { showsAll } from '../game/view.ts';
import type { Occupant } from './person.ts';
import { firstsIn, type PlayerResult } from './records.ts';

/** The board on which the ladder is climbed. A win on a smaller one is too much luck to count. */
const LADDER_PAIRS = 12;

/** The robot that a game was a ladder's duel with, if it was one. */
export function rungOf({ seats, rules, size }: { seats: Occupant[]; rules: Rules; size: number }) {
  const isPlain = rules.groupSize === 2 && rules.matchKeepsTurn && !showsAll(rules) && !rules.split;
  const isDuel = seats.length === 2 && !seats.every(isComputer) && size >= LADDER_PAIRS;
  return isPlain && isDuel
    ? LADDER.find((level) => seats.some(({ kind }) => kind === level))
    : undefined;
}

/** How one person has done against each robot, from the gentlest up. */
export const ladderOf = (results: PlayerResult[]) =>
  LADDER.map((level) => {
    const duels = results.filter(({ game }) => game.done && rungOf(game) === level);
    return { level, played: duels.length, won: firstsIn(duels).won };
  });

/** The lowest robot above all that have been beaten. At the top, it stays the master. */
export const nextRung = (ladder: ReturnType<typeof ladderOf>): Level =>
  LADDER[ladder.findLastIndex(({ won }) => won > 0) + 1] ?? 'master';

/** A duel with a robot. Who starts alternates, since the start is worth something. */
export const duelPlan = (climber: Player, level: Level, played: number, { pace }: Rules): Plan => ({
  ...SOLO_PLAN,
  pairs: LADDER_PAIRS,
  players: [climber, player(level)],
  rules: { ...SOLO_PLAN.rules, pace },
  first: played % 2,
});
