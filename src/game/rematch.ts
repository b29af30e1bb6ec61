import type { Plan } from './plan.ts';
import { sideScore } from './sides.ts';
import { MIN_PAIRS } from './state.ts';
import type { View } from './view.ts';

/** The same game again with a fresh deal. */
export const restartOf = ({ deck, cards, rules, seats, first }: View): Plan => ({
  deck: deck.id,
  pairs: Math.max(MIN_PAIRS, cards.length / rules.groupSize),
  players: seats.map(({ score, winner, team, unnamed, ...player }) => ({
    ...player,
    name: unnamed ? '' : player.name,
  })),
  rules,
  first,
  seed: null,
});

/** The loser starts a rematch. Of several, it is the next after the one who started last. */
export function rematchOf(view: View): Plan {
  const { seats, first } = view;
  const inTurn = seats.map((_, step) => (first + 1 + step) % seats.length);
  const score = (seat: number) => sideScore(view, seat);
  const loser = inTurn.reduce((last, seat) => (score(seat) < score(last) ? seat : last));
  return { ...restartOf(view), first: loser };
}
