import { range } from '../common/list.ts';
import { faceKey } from '../game/face.ts';
import type { Card } from '../game/state.ts';
import { facesWithSides, isComplete, type Deck, type Pair } from './deck.ts';

/** The face keys on the two sides of a group. Each on one side matches each on the other. */
type Group = [string[], string[]];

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
  const matesOf = listing(deck);
  const groups: Group[] = [];
  const cards: Card[] = [];
  for (const pair of candidates) {
    if (cards.length === count * groupSize) break;
    if (!isComplete(pair)) continue;
    const { id, faces } = pair;
    const keys = [faceKey(faces[0]), faceKey(faces[1])] as const;
    const mates = [matesOf(keys[0]), matesOf(keys[1])] as const;
    const [near, ...others] = groups.filter((group) =>
      group.some((side) => side.some((key) => mates[0].has(key) || mates[1].has(key))),
    );
    if (near && (others.length > 0 || groupSize > 2)) continue;

    // In a chain such as 2 → 4, 4 → 16, the second pair fits once it is turned round.
    const group = near ?? [[], []];
    const order = ORDERS.find(([left, right]) => joins(group, mates[left], mates[right]));
    if (!order) continue;
    if (!near) groups.push(group);
    group[0].push(keys[order[0]]);
    group[1].push(keys[order[1]]);
    const shown = facesWithSides(deck, pair);
    for (const side of range(groupSize)) {
      const face = shown[order[side === 1 ? 1 : 0]];
      cards.push({ face, group: groups.indexOf(group), side, pair: id });
    }
  }
  return cards;
}

const ORDERS = [
  [0, 1],
  [1, 0],
] as const;

/** Whether a pair fits a group, given the mates of its left face and of its right. */
const joins = ([lefts, rights]: Group, ofLeft: Set<string>, ofRight: Set<string>): boolean =>
  lefts.every((key) => ofRight.has(key) && !ofLeft.has(key)) &&
  rights.every((key) => ofLeft.has(key) && !ofRight.has(key));

/** For a face's key, those of the faces that the deck pairs it with. */
function listing({ pairs }: Deck): (key: string) => Set<string> {
  const mates = new Map<string, Set<string>>();
  const matesOf = (key: string) => mates.get(key) ?? new Set<string>();
  for (const { faces } of pairs) {
    const [front, back] = [faceKey(faces[0]), faceKey(faces[1])];
    mates.set(front, matesOf(front).add(back));
    mates.set(back, matesOf(back).add(front));
  }
  return matesOf;
}
