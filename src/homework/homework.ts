import * as v from 'valibot';
import type { Failure } from '../common/failure.ts';
import { Count } from '../common/schemas.ts';
import { Deck, isComplete, makeDeck, type Pair } from '../decks/deck.ts';
import { MAX_TEXT, withoutBlanks, type Face } from '../game/face.ts';
import { MAX_PAIRS, MIN_PAIRS } from '../game/state.ts';
import { checksum } from './digits.ts';

export const HOMEWORK_VERSION = 1;
const MAX_HOMEWORK_PAIRS = 500;

/** What a teacher has set. It never changes, so a result need only name it. */
export const Homework = v.object({
  version: v.literal(HOMEWORK_VERSION),
  id: v.pipe(v.string(), v.regex(/^[0-9A-Z]{7}$/)), // a checksum: the same homework has one id
  instruction: v.pipe(v.string(), v.maxLength(MAX_TEXT)),
  open: v.boolean(), // the cards lie face up
  size: v.pipe(Count, v.minValue(MIN_PAIRS), v.maxValue(MAX_PAIRS)), // most pairs on a board
  deck: Deck, // a snapshot of the chosen pairs, each with its index for an id
});
export type Homework = v.InferOutput<typeof Homework>;

/** What a teacher chooses. */
export interface Terms extends Pick<Homework, 'instruction' | 'open' | 'size'> {
  title: string;
  pairs: Pair[];
  spoken: [boolean, boolean]; // for each side, whether it is read aloud
}

/** Face up, with every pair, and read aloud as the deck is. */
export const usualTerms = ({ title, pairs, sides }: Deck): Terms => ({
  title,
  instruction: '',
  open: true,
  size: 6,
  pairs: pairs.filter(isComplete),
  spoken: [Boolean(sides[0].speak), Boolean(sides[1].speak)],
});

const unspoken = (face: Face) => withoutBlanks({ ...face, speak: false });

export function setHomework(
  { sides, split, credits }: Deck,
  { title, instruction, open, size, pairs, spoken }: Terms,
): Homework | Failure<'homework-empty' | 'homework-too-long'> {
  if (pairs.length === 0) return { cause: 'homework-empty' };
  if (pairs.length > MAX_HOMEWORK_PAIRS) return { cause: 'homework-too-long' };
  const deck = makeDeck({
    id: 'homework',
    title: title.trim(),
    split,
    credits,
    sides: [
      withoutBlanks({ ...sides[0], speak: spoken[0] }),
      withoutBlanks({ ...sides[1], speak: spoken[1] }),
    ],
    pairs: pairs.map(({ faces: [front, back] }, index) => ({
      id: String(index),
      faces: [unspoken(front), unspoken(back)],
    })),
  });
  const content = { instruction: instruction.trim(), open, size, deck };
  return { version: HOMEWORK_VERSION, id: checksum(JSON.stringify(content)), ...content };
}

/** Whether a deck is one that `setHomework` could have made. */
export const isPlayable = ({ pairs }: Deck): boolean =>
  pairs.length > 0 &&
  pairs.length <= MAX_HOMEWORK_PAIRS &&
  pairs.every((pair, index) => pair.id === String(index) && isComplete(pair));
