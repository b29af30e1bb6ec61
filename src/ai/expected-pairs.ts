/**
 * The pairs that a player can expect to win among any number of greedy opponents. This is exact on
 * a plain board, and a good guide on others. `away` counts the turns until the player's own.
 */
import { memoised } from './memoised.ts';
import type { TurnPlan } from './values.ts';

/** The way to finish a turn, begun with a new card whose mate is unknown, that wins more pairs. */
export const richestMove = (seats: number, pairs: number, singles: number): TurnPlan =>
  byOne(seats, pairs, singles) > byTwo(seats, 0, pairs, singles) ? 'one' : 'two';

const expectedPairs = memoised(
  (seats: number, away: number, pairs: number, singles: number): number => {
    if (singles === pairs) return away === 0 ? pairs : 0;
    const strangers = 2 * (pairs - singles);
    const found = singles && singles * afterMatch(seats, away, pairs, singles - 1);
    const two = byTwo(seats, away, pairs, singles);
    const notFound = away === 0 ? Math.max(two, byOne(seats, pairs, singles)) : two;
    return (found + strangers * notFound) / (singles + strangers);
  },
);

const afterMatch = (seats: number, away: number, pairs: number, singles: number): number =>
  (away === 0 ? 1 : 0) + expectedPairs(seats, away, pairs - 1, singles);

const byOne = (seats: number, pairs: number, singles: number): number =>
  singles && expectedPairs(seats, seats - 1, pairs, singles + 1);

function byTwo(seats: number, away: number, pairs: number, singles: number): number {
  const next = (away + seats - 1) % seats;
  const strangers = 2 * (pairs - singles - 1);
  const lucky = afterMatch(seats, away, pairs, singles);
  const gift = singles * afterMatch(seats, next, pairs, singles);
  const neither = strangers && strangers * expectedPairs(seats, next, pairs, singles + 2);
  return (lucky + gift + neither) / (1 + singles + strangers);
}
