/** Ways to part a line that are common within a side too, so they count only if all lines agree. */
import type { Row } from './row.ts';
import { commonest } from './tally.ts';

/** Punctuation between words. Apostrophes, full stops and the signs of sums part nothing. */
const SIGNS = /(?<=\S) ?[-‐/~<>#@=|\\•·]{1,5} ?(?=\S)/g;

/** The signs that most lines have once, with the spaces around them. */
export function usualSigns(lines: readonly Row[]): string | undefined {
  const once = (text: string) =>
    (text.match(SIGNS) ?? []).filter(
      (signs, _, all) => all.indexOf(signs) === all.lastIndexOf(signs),
    );
  return commonest(lines.flatMap(({ text }) => once(text.slice(0, 500))));
}

/** `T-shirt-T-Shirt` could be parted in three places, so it is not parted at a guess. */
export function splitAtOnly(row: Row, signs: string): Row {
  const cells = row.text.split(signs);
  return cells.length > 2 ? { ...row, flaw: 'unclear' } : { ...row, cells };
}

/** `dog (Hund)`, but neither `friend(s)` nor `猫[ねこ]`. */
const BRACKETED = /^(.*)(?:\s[([]|（|\((?=\p{L}{3}))([^()（）[\]]+)[)\]）]\s*$/u;

export const splitAtBrackets = (row: Row): Row => ({
  ...row,
  cells: BRACKETED.exec(row.text)?.slice(1) ?? row.cells,
});

/** `Capital of France? Paris` */
export const splitAfterQuestion = (row: Row): Row => ({
  ...row,
  cells: /^(.*[?？؟])([^?？؟]+)$/.exec(row.text)?.slice(1) ?? row.cells,
});

const SCRIPTS = [
  /\p{scx=Latin}/u,
  /\p{scx=Cyrillic}/u,
  /\p{scx=Greek}/u,
  /\p{scx=Arabic}/u,
  /\p{scx=Hebrew}/u,
  /\p{scx=Hangul}/u,
  /\p{scx=Han}|\p{scx=Hiragana}|\p{scx=Katakana}/u,
];

/** A number for the script of a text's first letter, if it has one. All the rarer ones share -1. */
function scriptOf(text: string): number | undefined {
  const letter = /\p{L}/u.exec(text)?.[0];
  return letter === undefined ? undefined : SCRIPTS.findIndex((script) => script.test(letter));
}

export function differInScript(one = '', other = ''): boolean {
  const scripts = [scriptOf(one), scriptOf(other)];
  return !scripts.includes(undefined) && scripts[0] !== scripts[1];
}

/** At the space where the script changes, as in `ice cream мороженое`, or else at the first. */
export function splitAtSpace(row: Row): Row {
  const words = row.text.trim().split(/\s+/);
  const script = words.find((word) => scriptOf(word) !== undefined);
  const at = Math.max(
    1,
    words.findIndex((word) => differInScript(script, word)),
  );
  return { ...row, cells: [words.slice(0, at).join(' '), words.slice(at).join(' ')] };
}
