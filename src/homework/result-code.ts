import * as v from 'valibot';
import type { Failure } from '../common/failure.ts';
import {
  asMeant,
  CHECK_WIDTH,
  checksum,
  fromDigits,
  textFromDigits,
  textToDigits,
  toDigits,
} from './digits.ts';
import { Result } from './result.ts';

// A code is its mark, a head of fixed width, the name, a digit for each pair, and a checksum.
// The head says how long the rest is, so a code needs no end and may be broken anywhere.

const VERSION = 1;
const WIDTH = { finished: 7, elapsed: 3, count: 2 };
const SECOND = 1000;

/** More characters than any code has, with room for what line wraps put between them. */
const REACH = 4000;

/** What wrapping, quoting and hyphenating put into a line. */
const GAP = String.raw`[\s>\p{Cf}]*`;

/** A code is found even if it has lost its first letter or its dash. */
const DASH = String.raw`(?:\p{Pd}|(?<=\s)(?=[\da-z]{20}))`;
const MARK = new RegExp(
  String.raw`(?:F${GAP}|\b)` + ['S', 'R', String.raw`(\d)`, DASH].join(GAP),
  'giu',
);

export function writeCode({ homework, name, finished, elapsed, misses }: Result): string {
  const spelt = textToDigits(name);
  const body = [
    homework,
    toDigits(Math.floor(finished / SECOND), WIDTH.finished),
    toDigits(Math.floor(elapsed / SECOND), WIDTH.elapsed),
    toDigits(spelt.length, WIDTH.count),
    toDigits(misses.length, WIDTH.count),
    spelt,
    ...misses.map((count) => toDigits(count, 1)),
  ].join('');
  return `FSR${VERSION}-${body}${checksum(body)}`;
}

/** The result that these digits begin with, if it is whole. */
function readDigits(digits: string): Result | null {
  let read = 0;
  const take = (width: number) => digits.slice(read, (read += width));
  const number = (width: number) => Number(fromDigits(take(width)));

  const homework = take(CHECK_WIDTH);
  const finished = number(WIDTH.finished) * SECOND;
  const elapsed = number(WIDTH.elapsed) * SECOND;
  const [nameWidth, pairs] = [number(WIDTH.count), number(WIDTH.count)];
  const name = textFromDigits(take(nameWidth));
  const misses = Array.from(take(pairs), (digit) => Number(fromDigits(digit)));
  const result = { homework, name, finished, elapsed, misses };
  return checksum(digits.slice(0, read)) === take(CHECK_WIDTH) && v.is(Result, result)
    ? result
    : null;
}

/** The detail quotes the text where the code begins, which in a chat says who sent it. */
export type CodeFailure = Failure<'code-damaged' | 'code-newer'>;

function quote(text: string, start: number): string {
  const before = text.slice(Math.max(0, start - 80), start).replace(/^[^]*\n/, '');
  return `${before}${text.slice(start, start + 24)}…`.replace(/\s+/g, ' ').trim();
}

/** Every code in a text, such as a whole chat, in their order. */
export const readCodes = (text: string): (Result | CodeFailure)[] =>
  Array.from(text.matchAll(MARK), ({ 0: mark, 1: version, index }) => {
    const detail = quote(text, index);
    if (Number(version) > VERSION) return { cause: 'code-newer', detail };
    const rest = text.slice(index + mark.length, index + REACH).replace(/[^\da-z]/gi, '');
    const result = Number(version) === VERSION && readDigits(asMeant(rest));
    return result || { cause: 'code-damaged', detail };
  });
