import { range } from '../common/list.ts';
import { faceKey } from '../game/face.ts';
import type { Card } from '../game/state.ts';
import { isComplete, type Deck, type Pair } from './deck.ts';

/** The face keys on the two sides of a group. Each on one side matches each on the other. */
type Group = [string[], string[]];
type Listed = (one: string, other: string) => boolean;

/**
 * Cards for up to `count` of the candidates, in their order. Cards match exactly when the deck
 * lists their faces as a pair, and a pair that could strand a card is left for another round.
 */
export function chooseCards(
  deck: Deck,
  candidates: readonly Pair[],
  count: number,
  groupSize: number,
): Card[] {
  const listed = listing(deck);
  const groups: Group[] = [];
  const cards: Card[] = [];
  for (const pair of candidates) {
    if (cards.length === count * groupSize) break;
    if (!isComplete(pair)) continue;
    const { id, faces } = pair;
    const keys = [faceKey(faces[0]), faceKey(faces[1])] as const;
    const [near, ...others] = groups.filter((group) =>
      group.some((side) => side.some((key) => listed(key, keys[0]) || listed(key, keys[1]))),
    );
    if (near && (others.length > 0 || groupSize > 2)) continue;

    // In a chain such as 2 → 4, 4 → 16, the second pair fits once it is turned round.
    const group = near ?? [[], []];
    const order = ORDERS.find(([left, right]) => joins(group, keys[left], keys[right], listed));
    if (!order) continue;
    if (!near) groups.push(group);
    group[0].push(keys[order[0]]);
    group[1].push(keys[order[1]]);
    for (const side of range(groupSize)) {
      const which = order[side === 1 ? 1 : 0];
      const face = { ...deck.sides[which], ...faces[which] };
      cards.push({ face, group: groups.indexOf(group), side, pair: id });
    }
  }
  return cards;
}

const ORDERS = [
  [0, 1],
  [1, 0],
] as const;

const joins = ([lefts, rights]: Group, left: string, right: string, listed: Listed): boolean =>
  lefts.every((key) => listed(key, right) && !listed(key, left)) &&
  rights.every((key) => listed(key, left) && !listed(key, right));

function listing({ pairs }: Deck): Listed {
  const line = (front: string, back: string) => `${front.length} ${front}${back}`;
  const lines = new Set(pairs.map(({ faces }) => line(faceKey(faces[0]), faceKey(faces[1]))));
  return (one, other) => lines.has(line(one, other)) || lines.has(line(other, one));
}
