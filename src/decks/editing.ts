import { at, moved } from '../common/list.ts';
import { withoutBlanks, type Face } from '../game/face.ts';
import type { Deck, Pair } from './deck.ts';

/** A change to a deck. It leaves the old deck as it was, and shares what it did not touch. */
export type Edit = (deck: Deck) => Deck;

const editPairs =
  (change: (pairs: Pair[]) => Pair[]): Edit =>
  (deck) => ({ ...deck, pairs: change(deck.pairs) });

const editFaces = (pair: number, change: (faces: Pair['faces']) => Pair['faces']) =>
  editPairs((pairs) =>
    pairs.with(pair, { ...at(pairs, pair), faces: change(at(pairs, pair).faces) }),
  );

// Faces are numbered through the deck: 0 and 1 are the first pair's.
export const pairOf = (face: number): number => Math.floor(face / 2);
export const faceAt = ({ pairs }: Deck, face: number): Face =>
  at(at(pairs, pairOf(face)).faces, face % 2);

/** A face with what its side of the deck adds to it, as it is dealt. */
export const shownFace = (deck: Deck, face: number): Face => ({
  ...deck.sides[face % 2],
  ...faceAt(deck, face),
});

const withFields = (face: Face, fields: Face): Face => withoutBlanks({ ...face, ...fields });

/** A description belongs to its picture, so it goes when that is replaced. */
export function setFace(face: number, given: Face): Edit {
  const fields = 'picture' in given ? { ...given, alt: given.alt } : given;
  return editFaces(pairOf(face), ([front, back]) =>
    face % 2 ? [front, withFields(back, fields)] : [withFields(front, fields), back],
  );
}

/** Finds a face again after other edits, which may have moved or removed its pair. */
export function followFace(deck: Deck, face: number): (later: Deck) => number | null {
  const { id } = at(deck.pairs, pairOf(face));
  return ({ pairs }) => {
    const pair = pairs.findIndex((each) => each.id === id);
    return pair < 0 ? null : 2 * pair + (face % 2);
  };
}

/** `setFace` for fields that take a while to come. */
export function setFaceLater(deck: Deck, face: number): (fields: Face) => Edit {
  const find = followFace(deck, face);
  return (fields) => (later) => {
    const found = find(later);
    return found === null ? later : setFace(found, fields)(later);
  };
}

export const setPicture = (face: number, { picture, alt }: Face): Edit =>
  setFace(face, { picture, alt });

export const swapPictures =
  (one: number, other: number): Edit =>
  (deck) =>
    setPicture(one, faceAt(deck, other))(setPicture(other, faceAt(deck, one))(deck));

export const setSide =
  (side: number, fields: Deck['sides'][0]): Edit =>
  (deck) => {
    const [front, back] = deck.sides;
    return {
      ...deck,
      sides: side ? [front, withFields(back, fields)] : [withFields(front, fields), back],
    };
  };

/** A note belongs to the pair, and stays on its first face. */
export const swapped = ([{ note, ...front }, back]: Pair['faces']): Pair['faces'] => [
  withFields(back, { note }),
  front,
];

export const swapSides = (pair: number): Edit => editFaces(pair, swapped);

/** Gives the pairs with these ids other pictures: one for each side, blank for none. */
export const setPictures = (pictures: Map<string, [string, string]>): Edit =>
  editPairs((pairs) =>
    pairs.map((pair): Pair => {
      const given = pictures.get(pair.id);
      if (!given) return pair;
      const side = (index: 0 | 1) =>
        (pair.faces[index].picture ?? '') === given[index]
          ? pair.faces[index]
          : withFields(pair.faces[index], { picture: given[index], alt: '' });
      return { id: pair.id, faces: [side(0), side(1)] };
    }),
  );

export const addPair = (pair: Pair): Edit => editPairs((pairs) => [...pairs, pair]);
export const removePair = (pair: number): Edit => editPairs((pairs) => pairs.toSpliced(pair, 1));
export const movePair = (from: number, to: number): Edit =>
  editPairs((pairs) => moved(pairs, from, to));
