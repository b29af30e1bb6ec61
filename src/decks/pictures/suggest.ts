import { at } from '../../common/list.ts';
import type { Pair } from '../deck.ts';
import { bestFirst, NAMED, type Dictionary, type Fits } from './dictionary.ts';

/** The pictures for a pair, the best first. There may be none. */
export interface Suggestion {
  pair: Pair;
  pictures: string[];
  isSure: boolean; // of the first
}

const OFFERED = 4;

/** By how much a sure picture fits better than the next. */
const LEAD = 1.5;

/**
 * Weighs what the sides of a pair may mean. One language settles what the other leaves open:
 * "bat" is an animal beside "Fledermaus", but not beside "Schläger".
 */
function weigh(sides: Fits[]) {
  const sums: Fits = new Map();
  for (const [picture, fit] of sides.flatMap((fits) => [...fits])) {
    sums.set(picture, (sums.get(picture) ?? 0) + fit);
  }
  const pictures = bestFirst(sums).slice(0, OFFERED);
  const [best = 0, next = 0] = pictures.map((picture) => sums.get(picture));
  const opinions = sides.map((fits) => fits.get(pictures[0] ?? '') ?? 0);
  const isAgreed = opinions.every((fit) => fit > 0) && opinions.some((fit) => fit >= NAMED);
  return { pictures, isSure: isAgreed && best - next >= LEAD };
}

/** With less than this share of the other side's known words, a side holds definitions or such. */
const LEAST_KNOWN = 0.25;

/** Suggests pictures for pairs, given a dictionary for each side. */
export function suggest(pairs: Pair[], dictionaries: Dictionary[]): Suggestion[] {
  const columns = dictionaries.map(({ lookUp }, side) =>
    pairs.map(({ faces }) => lookUp(faces[side]?.text ?? '')),
  );
  const known = columns.map((column) => column.filter(({ size }) => size > 0).length);
  const telling = columns.filter((_, side) => at(known, side) >= LEAST_KNOWN * Math.max(...known));
  return pairs.map((pair, index) => {
    const sides = telling.map((column) => at(column, index));
    // Neither a blank side nor a copy of the other is a second opinion.
    const [first, second] = pair.faces.map(({ text }) => text?.trim());
    const isOneWord = !first || !second || first === second;
    return { pair, ...weigh(isOneWord ? sides.filter(({ size }) => size > 0).slice(0, 1) : sides) };
  });
}
