import { digest } from '../game/random.ts';

// Crockford's base 32. It has one case and no look-alikes, and no chat takes any of it for markup.

const DIGITS = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const BASE = BigInt(DIGITS.length);

/** The digits that a checksum takes. */
export const CHECK_WIDTH = 7;

/** A whole number in so many digits. One that is too large becomes the largest that fits. */
export function toDigits(value: number | bigint, width: number): string {
  const largest = BASE ** BigInt(width) - 1n;
  const plain = (value < largest ? BigInt(value) : largest).toString(DIGITS.length);
  return plain
    .padStart(width, '0')
    .replace(/./g, (digit) => DIGITS.charAt(parseInt(digit, DIGITS.length)));
}

/** The number that digits spell. Any other character counts as 0, which a checksum gives away. */
export const fromDigits = (digits: string): bigint =>
  Array.from(digits).reduce(
    (value, digit) => value * BASE + BigInt(Math.max(0, DIGITS.indexOf(digit))),
    0n,
  );

/** Digits as they were meant, whatever case and look-alikes they were typed in. */
export const asMeant = (typed: string): string =>
  typed.toUpperCase().replaceAll('O', '0').replace(/[IL]/g, '1');

/** It changes with any one character of the text. */
export const checksum = (text: string): string => toDigits(digest(text) >>> 0, CHECK_WIDTH);

/** A text's UTF-8 as one large number. */
export function textToDigits(text: string): string {
  const bytes = new TextEncoder().encode(text);
  const value = bytes.reduce((sum, byte) => sum * 256n + BigInt(byte), 0n);
  return toDigits(value, Math.ceil((bytes.length * 8) / 5));
}

export function textFromDigits(digits: string): string {
  const bytes: number[] = [];
  for (let rest = fromDigits(digits); rest > 0n; rest /= 256n) bytes.unshift(Number(rest % 256n));
  return new TextDecoder().decode(Uint8Array.from(bytes));
}
