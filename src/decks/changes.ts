import type { Face } from '../game/face.ts';
import type { Deck, Pair } from './deck.ts';

/**
 * What one edit did to a deck, as data. It names pairs by id, so it can be made again on a copy
 * that has had other edits meanwhile.
 */
export interface Change {
  before: Deck; // with only the pairs that were altered or removed
  after: Deck; // with only the pairs that were altered or added
  places: [id: string, follows: string | null][]; // of the pairs that were added or moved
}

const byId = (pairs: Pair[]) => new Map(pairs.map((pair) => [pair.id, pair]));

/** Edits share what they did not touch, so pairs are compared by identity. */
export function changeBetween(old: Deck, next: Deck): Change {
  const shorter = Math.min(old.pairs.length, next.pairs.length);
  let [head, tail] = [0, 0];
  while (head < shorter && old.pairs[head] === next.pairs[head]) head++;
  while (head + tail < shorter && old.pairs.at(-1 - tail) === next.pairs.at(-1 - tail)) tail++;
  const middle = ({ pairs }: Deck) => pairs.slice(head, pairs.length - tail);
  const [was, now] = [middle(old), middle(next)];
  const [wasById, nowById] = [byId(was), byId(now)];
  return {
    before: { ...old, pairs: was.filter((pair) => nowById.get(pair.id) !== pair) },
    after: { ...next, pairs: now.filter((pair) => wasById.get(pair.id) !== pair) },
    places: placesOf(was, now, next.pairs[head - 1]),
  };
}

/** The pairs that are new or out of their old order, each with the one that it now follows. */
function placesOf(was: Pair[], now: Pair[], ahead: Pair | undefined): Change['places'] {
  const oldIndexes = new Map(was.map(({ id }, index) => [id, index]));
  const indexes = now.map(({ id }) => oldIndexes.get(id) ?? -1);
  let settled = -1;
  return now.flatMap(({ id }, place): Change['places'] => {
    const [index = -1, nextIndex = -1] = indexes.slice(place, place + 2);
    const hasJumped = nextIndex > settled && nextIndex < index;
    if (index <= settled || hasJumped) return [[id, (now[place - 1] ?? ahead)?.id ?? null]];
    settled = index;
    return [];
  });
}

const isSame = (one: unknown, other: unknown) => JSON.stringify(one) === JSON.stringify(other);

/** The deck with a change made. Where both altered one field, the change wins, and `clashes`. */
export function withChange(deck: Deck, { before, after, places }: Change) {
  let clashes = false;

  function merge<Value extends object>(now: Value, old: Value, wanted: Value): Value {
    const fields = new Map<string, unknown>(Object.entries(now));
    for (const key of Object.keys({ ...old, ...wanted }) as (keyof Value & string)[]) {
      if (isSame(old[key], wanted[key])) continue;
      clashes ||= !isSame(now[key], old[key]) && !isSame(now[key], wanted[key]);
      if (wanted[key] === undefined) fields.delete(key);
      else fields.set(key, wanted[key]);
    }
    return Object.fromEntries(fields) as Value;
  }

  const [olds, wanteds] = [byId(before.pairs), byId(after.pairs)];
  function changed(pair: Pair): Pair | undefined {
    const [old, wanted] = [olds.get(pair.id), wanteds.get(pair.id)];
    // A pair that was edited elsewhere outlives its removal here, and the other way round.
    if (!wanted) return old && isSamePair(old, pair) ? undefined : pair;
    wanteds.delete(pair.id);
    const side = (index: 0 | 1) =>
      merge<Face>(pair.faces[index], old?.faces[index] ?? {}, wanted.faces[index]);
    return { id: pair.id, faces: [side(0), side(1)] };
  }

  const touched = new Set([...olds.keys(), ...wanteds.keys()]);
  const pairs = deck.pairs
    .map((pair) => (touched.has(pair.id) ? changed(pair) : pair))
    .filter((pair) => pair !== undefined);

  const details = merge(detailsOf(deck), detailsOf(before), detailsOf(after));
  const placed = inPlaces(pairs.concat([...wanteds.values()]), places);
  return { deck: { ...deck, ...details, pairs: placed }, clashes };
}

/** The same for several changes, one after another. */
export const withChanges = (first: Deck, changes: Change[]) =>
  changes.reduce(
    (last, change) => {
      const { deck, clashes } = withChange(last.deck, change);
      return { deck, clashes: clashes || last.clashes };
    },
    { deck: first, clashes: false },
  );

const detailsOf = ({ title, split, sides, credits }: Deck) => ({ title, split, sides, credits });

const fieldsOf = ({ faces }: Pair) => faces.map((face) => Object.entries(face).sort());
const isSamePair = (one: Pair, other: Pair) => isSame(fieldsOf(one), fieldsOf(other));

/** A pair goes to the end if the one that it should follow is gone. */
function inPlaces(pairs: Pair[], places: Change['places']): Pair[] {
  if (places.length === 0) return pairs;
  const ids = new Set(places.map(([id]) => id));
  const moving = byId(pairs.filter(({ id }) => ids.has(id)));
  const followers = new Map(places.map(([id, follows]) => [follows, id]));
  const placed: Pair[] = [];

  function addFollowers(leader: string | null) {
    for (let id = followers.get(leader); id !== undefined; id = followers.get(id)) {
      const pair = moving.get(id);
      if (pair) placed.push(pair);
      moving.delete(id);
    }
  }

  addFollowers(null);
  for (const pair of pairs) {
    if (ids.has(pair.id)) continue;
    placed.push(pair);
    addFollowers(pair.id);
  }
  return [...placed, ...moving.values()];
}
