import { range } from '../common/list.ts';
import type { Face } from '../game/face.ts';
import { makeDeck, type Deck, type Pair } from './deck.ts';

const pair = (id: string, front: Face, back: Face): Pair => ({ id, faces: [front, back] });
const written = (front: string, back: string | number) =>
  pair(front, { text: front }, { text: String(back) });

/** A picture's file name without its folder and ending: `fox` for `animals/fox.svg`. */
export const stemOf = (picture: string): string => picture.replace(/^.*\/|\.\w+$/g, '');

export type Heading = Pick<Deck, 'id' | 'title'>;

/** Which word deck. */
export interface Words {
  lang: string;
  topic: string; // blank for all of them
}

export const pictureDeck = (heading: Heading, pictures: string[]): Deck =>
  makeDeck({
    ...heading,
    pairs: pictures.map((picture) => pair(stemOf(picture), { picture }, { picture })),
  });

/** Each picture with its word. A word that two pictures share is used once. */
export function wordDeck(
  heading: Heading,
  lang: string,
  pictures: string[],
  wordFor: (picture: string) => string | undefined,
): Deck {
  const words = new Map(pictures.map((picture) => [wordFor(picture), picture]));
  return makeDeck({
    ...heading,
    sides: [{}, { lang, speak: true }],
    pairs: [...words].flatMap(([text, picture]) =>
      text ? [pair(stemOf(picture), { picture }, { text })] : [],
    ),
  });
}

/** Every sum from `from` to 10, each once: 2 + 3, but not 3 + 2. */
const everySum = (from: number, sign: string, solve: (a: number, b: number) => number) =>
  range(11)
    .slice(from)
    .flatMap((a) =>
      range(11)
        .slice(a)
        .map((b) => written(`${a} ${sign} ${b}`, solve(a, b))),
    );

/** The decks that need no pictures or words. */
export const DRILLS = {
  sums: { cover: { text: '2+3' }, pairs: () => everySum(1, '+', (a, b) => a + b) },
  times: { cover: { text: '6×7' }, pairs: () => everySum(2, '×', (a, b) => a * b) },
  letters: {
    cover: { text: 'Aa' },
    pairs: () =>
      range(26).map((n) => written(String.fromCharCode(65 + n), String.fromCharCode(97 + n))),
  },
};
