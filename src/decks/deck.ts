import * as v from 'valibot';
import { Count, Label } from '../common/schemas.ts';
import { Face, faceKey, isBlank } from '../game/face.ts';
import { mayHaveNotation } from '../game/notation.ts';
import type { State } from '../game/state.ts';

export const DECK_VERSION = 2;
export const MAX_DECK_PAIRS = 50_000;

export const Pair = v.object({
  id: Label, // stable through edits, so that practice is remembered
  faces: v.tuple([Face, Face]),
});
export type Pair = v.InferOutput<typeof Pair>;

/** What all faces on one side of a deck share. */
const Side = v.pick(Face, ['lang', 'speak']);

export const Deck = v.object({
  version: v.literal(DECK_VERSION),
  id: Label,
  title: Label,
  updated: Count,
  split: v.nullable(v.boolean()), // null splits the board if the pairs are unlike
  sides: v.tuple([Side, Side]),
  pairs: v.pipe(v.array(Pair), v.maxLength(MAX_DECK_PAIRS)),
  credits: v.array(v.string()),
});
export type Deck = v.InferOutput<typeof Deck>;

export const makeDeck = (fields: Pick<Deck, 'id' | 'title'> & Partial<Deck>): Deck => ({
  version: DECK_VERSION,
  updated: 0,
  split: null,
  sides: [{}, {}],
  pairs: [],
  credits: [],
  ...fields,
});

/** The pairs that a game was dealt from. */
export function deckOfGame({ deck, cards }: State): Deck {
  const pairs = cards.flatMap(({ pair: id, side, face }): Pair[] => {
    const mate = side === 0 && cards.find((card) => card.pair === id && card.side === 1);
    return mate ? [{ id, faces: [face, mate.face] }] : [];
  });
  return makeDeck({ ...deck, pairs });
}

/** A pair with a blank side is still being written, and is not dealt. */
export const isComplete = ({ faces }: Pair): boolean => !faces.some(isBlank);

export const facesOf = ({ pairs }: Deck): Face[] => pairs.flatMap(({ faces }) => faces);

export const hasNotation = (deck: Deck): boolean =>
  facesOf(deck).some(({ text }) => mayHaveNotation(text));

/** Whether questions and answers lie under different backs. */
export const isSplit = ({ split, pairs }: Deck): boolean =>
  split ??
  pairs.some((pair) => isComplete(pair) && faceKey(pair.faces[0]) !== faceKey(pair.faces[1]));

/** A pair's faces, each with the language and voice of its side. */
export const facesWithSides = ({ sides }: Deck, { faces }: Pair): Pair['faces'] => [
  { ...sides[0], ...faces[0] },
  { ...sides[1], ...faces[1] },
];
