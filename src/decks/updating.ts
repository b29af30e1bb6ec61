import { faceKey, type Face } from '../game/face.ts';
import { MAX_DECK_PAIRS, type Deck, type Pair } from './deck.ts';
import { swapped } from './editing.ts';

/** A side is known by its words, since a picture or sound may have been added to them. */
const nameOf = (face: Face): string => face.text?.trim() ?? faceKey(face);
const lineOf = ({ faces }: Pair) => JSON.stringify(faces.map(nameOf));

/** Ways to know a pair again, surest first: by both sides, or by the one that was not corrected. */
const LIKENESSES: ((pair: Pair) => string)[] = [
  lineOf,
  ({ faces }) => nameOf(faces[0]),
  ({ faces }) => nameOf(faces[1]),
];

/**
 * A deck with the pairs of a newer list. A pair that is known again keeps its id, and so what was
 * practised, and any picture or sound that the list lacks. The ids of new pairs start with `prefix`.
 */
export function updatedDeck(deck: Deck, given: Deck, prefix: string): Deck {
  const list = facing(deck, given);
  const earlier = earlierPairs(deck.pairs, list.pairs);
  const pairs = list.pairs.map((pair) => {
    const old = earlier.get(pair);
    return old ? corrected(old, pair) : { ...pair, id: prefix + pair.id };
  });
  // A list names only once what differs in nothing but its photo.
  const [listed, taken] = [new Set(list.pairs.map(lineOf)), new Set(earlier.values())];
  const namesakes = deck.pairs.filter((old) => !taken.has(old) && listed.has(lineOf(old)));
  const side = (index: 0 | 1) => ({ ...list.sides[index], ...deck.sides[index] });
  const credits = [...new Set([...deck.credits, ...list.credits])];
  return {
    ...deck,
    pairs: [...pairs, ...namesakes].slice(0, MAX_DECK_PAIRS),
    sides: [side(0), side(1)],
    credits,
  };
}

/** The list, turned round if more of its pairs are then the deck's. */
function facing(deck: Deck, list: Deck): Deck {
  const lines = new Set(deck.pairs.map(lineOf));
  const shared = (pairs: Pair[]) => pairs.filter((pair) => lines.has(lineOf(pair))).length;
  const pairs = list.pairs.map(({ id, faces }) => ({ id, faces: swapped(faces) }));
  return shared(pairs) > shared(list.pairs)
    ? { ...list, pairs, sides: [list.sides[1], list.sides[0]] }
    : list;
}

/** For each pair of the list that the deck has in some form, the deck's. Those that are alike go in order. */
function earlierPairs(olds: readonly Pair[], news: readonly Pair[]): Map<Pair, Pair> {
  const earlier = new Map<Pair, Pair>();
  for (const likeness of LIKENESSES) {
    const taken = new Set(earlier.values());
    const free = Map.groupBy(olds.filter((old) => !taken.has(old)).reverse(), likeness);
    for (const pair of news.filter((each) => !earlier.has(each))) {
      const old = free.get(likeness(pair))?.pop();
      if (old) earlier.set(pair, old);
    }
  }
  return earlier;
}

/** The very same pair if the list changes nothing in it, so that storage can pass it over. */
function corrected(old: Pair, { faces: [front, back] }: Pair): Pair {
  const faces: Pair['faces'] = [
    { ...old.faces[0], ...front },
    { ...old.faces[1], ...back },
  ];
  return JSON.stringify(faces) === JSON.stringify(old.faces) ? old : { id: old.id, faces };
}

/** How many pairs an update leaves alone, corrects, adds and removes. */
export function tallyUpdate(before: Deck, after: Deck) {
  const olds = new Map(before.pairs.map((pair) => [pair.id, pair]));
  const known = after.pairs.filter(({ id }) => olds.has(id));
  const same = known.filter((pair) => olds.get(pair.id) === pair).length;
  return {
    same,
    corrected: known.length - same,
    added: after.pairs.length - known.length,
    removed: before.pairs.length - known.length,
  };
}
