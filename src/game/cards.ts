import type { Face } from './face.ts';
import type { Turn } from './turns.ts';
import type { View } from './view.ts';

// What a view tells of its cards.

/** The face of a card that has been shown. Any other is blank. */
export const faceSeen = ({ seen }: View, card: number): Face => seen[card]?.face ?? {};

/** The cards that can still be chosen in this turn. */
export const freeCards = ({ cards }: View): number[] =>
  cards.flatMap(({ state }, card) => (state === 'down' || state === 'open' ? card : []));

/** The cards that have been turned or chosen. */
export const upCards = ({ cards }: View): number[] =>
  cards.flatMap(({ state }, card) => (state === 'up' ? card : []));

/** The cards that were won together with this one, itself among them. */
export const matchWith = ({ turns }: View, card: number): Turn | undefined =>
  turns.findLast(({ result, cards }) => result === 'match' && cards.includes(card));

/** What the deck has to say of a card's pair, once it is found. */
export const noteOf = (view: View, card: number): string | undefined =>
  matchWith(view, card)
    ?.cards.map((each) => faceSeen(view, each).note)
    .find(Boolean);
