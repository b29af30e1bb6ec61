import { QUOTED } from './delimited.ts';

const FENCE = /^```\w* *$/gm;

/** The line under the header of a table, or between sections. */
const RULER = /^(?:[|: ]{0,5}---[-|: ]*|\*{3,} *)$/gm;

/** Marks that hug some words. Those in `2*3*4`, `snake_case` and `__init__` do not. */
const EMPHASIS = /(?<![\w*`\\])(\*{1,3}|_|`)([^\s*_`](?:[^\n*_`]{0,500}[^\s*_`])?)\1(?![\w*`])/;

const QUOTED_OR_EMPHASIS = new RegExp(`${QUOTED.source}|${EMPHASIS.source}`, 'gm');

/** Takes off what a chat or a notes app puts around a list. Lines keep their numbers. */
export const withoutMarkdown = (text: string): string =>
  text
    .replace(FENCE, '')
    .replace(RULER, '')
    .replace(QUOTED_OR_EMPHASIS, (quoted, _, words?: string) => words ?? quoted);

/** "# - the hash sign" is a pair. */
export const HEADING = /^#{1,6} (?![-–—=:→])/;
