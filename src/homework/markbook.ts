import * as v from 'valibot';
import { at } from '../common/list.ts';
import { Count } from '../common/schemas.ts';
import type { Deck, Pair } from '../decks/deck.ts';
import { checksum } from './digits.ts';
import { Homework } from './homework.ts';
import { writeCode } from './result-code.ts';
import { Result } from './result.ts';

export const MAX_RESULTS = 1000;

/** A teacher's record of one homework. */
export const Markbook = v.object({
  version: v.literal(1),
  homework: Homework,
  set: Count, // when it was first given out, in ms since 1970
  results: v.array(Result),
});
export type Markbook = v.InferOutput<typeof Markbook>;

export const newMarkbook = (homework: Homework, set: number): Markbook => ({
  version: 1,
  homework,
  set,
  results: [],
});

export const answers = ({ id, deck }: Homework, { homework, misses }: Result): boolean =>
  homework === id && misses.length === deck.pairs.length;

/** The same code twice counts once. Two codes under one name both stand: they may be two pupils'. */
export const distinct = (results: Result[]): Result[] => [
  ...new Map(results.map((result) => [writeCode(result), result])).values(),
];

/** The markbook with those of these results that are for it. */
export const withResults = (book: Markbook, results: Result[]): Markbook => ({
  ...book,
  results: distinct([...book.results, ...results.filter((each) => answers(book.homework, each))]),
});

export const withoutResult = (book: Markbook, result: Result): Markbook => ({
  ...book,
  results: book.results.filter((other) => writeCode(other) !== writeCode(result)),
});

/** How a class did with one pair. */
export interface Tally {
  pair: Pair;
  index: number; // into a result's misses
  pupils: number; // who missed it
  misses: number;
}

/** First the pairs that most pupils missed, and among those the ones missed most often. */
export const hardestFirst = ({ homework, results }: Markbook): Tally[] =>
  homework.deck.pairs
    .map((pair, index) => {
      const counts = results.map(({ misses }) => at(misses, index)).filter((count) => count > 0);
      return { pair, index, pupils: counts.length, misses: counts.reduce((a, b) => a + b, 0) };
    })
    .sort((one, other) => other.pupils - one.pupils || other.misses - one.misses);

/** The pairs that were missed by at least the average number of pupils, and half the hardest's. */
export function hardOnes(book: Markbook): Tally[] {
  const tallies = hardestFirst(book);
  const average = tallies.reduce((sum, { pupils }) => sum + pupils, 0) / tallies.length;
  return tallies.filter(({ pupils }) => pupils >= Math.max(1, average, at(tallies, 0).pupils / 2));
}

/** Its id follows from its pairs, so making it twice gives one deck. */
export function deckOfHardOnes(book: Markbook, title: string, updated: number): Deck {
  const pairs = hardOnes(book).map(({ pair }) => pair);
  const id = `hard-${checksum(book.homework.id + pairs.map((pair) => pair.id).join())}`;
  return { ...book.homework.deck, id, title, updated, pairs };
}
