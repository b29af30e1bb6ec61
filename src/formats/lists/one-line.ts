import { MAX_ROWS } from '../limits.ts';
import { isFilled } from './row.ts';
import { findShape } from './scoring.ts';
import { most } from './tally.ts';
import { markIn } from './typed.ts';

/** What may stand for a line end, the likeliest first. */
const BREAKS = [/[;；]/, /\t/, /, |[，、،]/, /,(?! )/];

const MIN_WORDS = 3;

/**
 * Breaks a list that is all on one line into its rows: pairs, as Quizlet can export them, or else
 * single words. Any other text comes back as it is.
 */
export function brokenIntoLines(text: string, chosen?: string): string {
  const line = text.trim();
  if (line.includes('\n') || line.startsWith('"')) return text;
  const ways = BREAKS.filter((mark) => !chosen || !mark.test(chosen))
    .map((mark) => line.split(mark, MAX_ROWS + 1).filter(isFilled))
    .filter((rows) => rows.length > 1);
  const rows =
    ways.find((each) => arePairs(each, chosen)) ?? (chosen ? undefined : ways.find(areWords));
  return rows?.join('\n') ?? text;
}

function arePairs(rows: readonly string[], chosen?: string): boolean {
  const { separator } = findShape(rows.join('\n'), chosen).shape;
  return separator !== '' && most(rows, (row) => row.includes(separator));
}

/** Any other separator makes it one pair, as in `dog - Hund, Köter, Töle`. */
const areWords = (words: readonly string[]): boolean =>
  words.length >= MIN_WORDS && !words.some((word) => /[\t,;]/.test(word) || markIn(word));
