import { chooseCards } from '../decks/choose.ts';
import { seeded, shuffled } from '../game/random.ts';
import type { Card } from '../game/state.ts';
import type { Homework } from './homework.ts';

/** Every pair once, on boards of even size: 14 pairs at 6 a board make 5, 5 and 4. */
export function boardsOf({ id, deck, size }: Homework): Card[][] {
  const boards: Card[][] = [];
  let left = shuffled(deck.pairs, seeded(`boards ${id}`));
  while (left.length > 0) {
    const share = Math.ceil(left.length / Math.ceil(left.length / size));
    const cards = chooseCards(deck, left, share, 2);
    boards.push(cards);
    left = left.filter((pair) => !cards.some((card) => card.pair === pair.id));
  }
  return boards;
}
