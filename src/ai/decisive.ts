import { at } from '../common/list.ts';
import { isClassicDuel } from '../game/duel.ts';
import { sidesOf } from '../game/sides.ts';
import type { View } from '../game/view.ts';
import { chancesOf } from './review.ts';

/** The turn that moved the chances furthest towards the result. */
function greatestSwing(view: View): number {
  const chances = chancesOf(view);
  const result = at(chances, chances.length - 1);
  const distance = (played: number) => Math.abs(result - at(chances, played));
  const swings = view.turns.map((_, turn) => distance(turn) - distance(turn + 1));
  return swings.indexOf(Math.max(...swings));
}

/** The match with which the winner took the lead for good. In a tie, the last match. */
function lastingLead(view: View): number {
  const [{ turns }, sides] = [view, sidesOf(view)];
  const scores = sides.map(() => 0);
  let [leader, since] = [-1, turns.length - 1];
  turns.forEach(({ seat, result }, turn) => {
    if (result !== 'match') return;
    const side = sides.findIndex((seats) => seats.includes(seat));
    scores[side] = at(scores, side) + 1;
    const best = Math.max(...scores);
    const now = scores.indexOf(best) === scores.lastIndexOf(best) ? scores.indexOf(best) : -1;
    if (now !== leader || now < 0) [leader, since] = [now, turn];
  });
  return since;
}

/** The turn that decided a finished game. A game of one side has none, nor has one without a match. */
export function decisiveTurn(view: View): number | null {
  if (sidesOf(view).length === 1 || !view.seats.some(({ winner }) => winner)) return null;
  return isClassicDuel(view) ? greatestSwing(view) : lastingLead(view);
}
