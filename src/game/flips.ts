import { upCards } from './cards.ts';
import type { View } from './view.ts';

/** Every flip so far, in order. The one that ends a turn has the turn's result. */
const flipsOf = ({ turns }: View) =>
  turns.flatMap(({ seat, cards, result }) =>
    cards.map((card, index) => ({
      seat,
      card,
      result: index === cards.length - 1 ? result : 'open',
    })),
  );

/** The flips that are new in a view. On opening a game, they are those that are still up. */
export function newFlips(before: View | undefined, view: View) {
  const flips = flipsOf(view);
  if (before) {
    const known = flipsOf(before);
    return flips.filter(({ card }, index) => card !== known[index]?.card);
  }
  return flips.slice(Math.max(0, flips.length - upCards(view).length));
}
