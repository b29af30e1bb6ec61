import { MAX_ROWS } from '../limits.ts';
import { hasCloze } from './cloze.ts';
import { isFilled } from './row.ts';
import { findShape } from './scoring.ts';
import { most } from './tally.ts';
import { hasSureMark } from './typed.ts';

/** What may stand for a line end, the likeliest first, and how many words then make a list. */
const BREAKS = [
  { mark: /[\v\u2028\u2029]/, words: 2 },
  { mark: /[;；]/, words: 3 },
  { mark: /\t/, words: 3 },
  { mark: /[，、،]|(?<!\d),|,(?!\d)/, words: 3 },
  { mark: /\s[|/•·]\s/, words: 3 },
  { mark: /\s(?=\p{L})/u, words: 5 },
];

/** Quizlet quotes nothing, so in `der Stuhl,the chair, the stool` the first comma parts a pair. */
const ONE_PAIR = /^[^,]*,[^ ,][^,]*, /;

/**
 * Breaks a list that is all on one line into its rows: pairs, as Quizlet can export them, or else
 * single words. Any other text comes back as it is.
 */
export function brokenIntoLines(text: string, chosen?: string): string {
  const line = text.trim();
  if (line.includes('\n') || line.startsWith('"') || hasCloze(line)) return text;
  const likeliest = BREAKS.find(({ mark }) => mark.test(line));
  if (!likeliest || likeliest.mark.test(chosen ?? '')) return text;
  const rows = line.split(likeliest.mark, MAX_ROWS + 1).filter(isFilled);
  const mayBeWords = !chosen && rows.length >= likeliest.words && !ONE_PAIR.test(line);
  const isList = arePairs(rows, chosen) || (mayBeWords && !rows.some(hasSeparator));
  return isList ? rows.join('\n') : text;
}

function arePairs(rows: readonly string[], chosen?: string): boolean {
  const { separator } = findShape(rows.join('\n'), chosen).shape;
  return rows.length > 1 && separator !== '' && most(rows, (row) => row.includes(separator));
}

/** Then the line is one pair, as `dog - Hund, Köter, Töle` is. */
const hasSeparator = (row: string): boolean =>
  /[\t,;?]|\s[-–—](\s|$)/.test(row) || hasSureMark(row);
