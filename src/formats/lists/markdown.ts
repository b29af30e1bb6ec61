import { QUOTED } from './delimited.ts';

const FENCE = /^```\w* *$/;

/** The line under the header of a table, or between sections. */
const RULER = /^(?:[|: ]{0,5}---[-|: ]*|\*{3,} *)$/;

/** Marks that hug some words. Those in `2*3*4`, `snake_case` and `__init__` do not. */
const EMPHASIS = /(?<![\w*`\\])(\*{1,3}|_|`)([^\s*_`](?:[^\n*_`]{0,500}[^\s*_`])?)\1(?![\w*`])/;

/** Quoted cells come first, so that nothing in them is touched. */
const MARKS = new RegExp(
  [QUOTED, FENCE, RULER, EMPHASIS].map(({ source }) => source).join('|'),
  'gm',
);

/** Takes off what a chat or a notes app puts around a list. Lines keep their numbers. */
export const withoutMarkdown = (text: string): string =>
  text.replace(MARKS, (found, _, words?: string) =>
    found.startsWith('"') ? found : (words ?? ''),
  );

/** "# - the hash sign" is a pair. */
export const HEADING = /^#{1,6} (?![-–—=:→])/;
