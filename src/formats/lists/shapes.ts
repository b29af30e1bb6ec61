import { hasCloze } from './cloze.ts';
import { rejoinProse, splitAtFirst, splitDelimited } from './delimited.ts';
import {
  differInScript,
  splitAfterQuestion,
  splitAtBrackets,
  splitAtOnly,
  splitAtSpace,
  usualSigns,
} from './loose.ts';
import { HEADING } from './markdown.ts';
import { asTitle, hasTwoSides, linesOf, type Row } from './row.ts';
import { markSections } from './sections.ts';
import { splitBlocks, splitLabelled, splitTurns } from './stacked.ts';
import { abreast, hasSureMark, linedUp, markIn, splitTyped, usualMark } from './typed.ts';

/** One way in which a list may be written. */
export interface Shape {
  separator: string; // as the corrections name it
  split: (text: string, firstLine: number) => Row[];
  /** How strongly one of its rows speaks for it. A typed `dog - Hund` counts 1. */
  weigh: (row: Row) => number;
  /** The share of rows that must speak for it, and their number. */
  needs: { share: number; rows: number };
}

const HALF = { share: 0.5, rows: 1 };
const NEARLY_ALL = { share: 0.75, rows: 2 };
const ALL = { share: 1, rows: 2 };

const markHeading = (row: Row): Row => (HEADING.test(row.text) ? asTitle(row) : row);

/** Lists that people write have no quotes, but may have headings. */
const byLines = (split: (lines: Row[]) => Row[]) => (text: string, firstLine: number) =>
  split(linesOf(text, firstLine)).map(markHeading);

/** The comma in `1/2 = 0,5` belongs to the number. */
const withoutDecimals = (line: string): string =>
  hasSureMark(line) ? line.replace(/\d,(?=\d)/g, '') : line;

/** Programs put no space after a separator and prose does, which tells the two apart. */
function punctuated(separator: string, tight: number, spaced: number): Shape {
  const tightly = new RegExp(`${separator}(?![ ${separator}]|$)`);
  return {
    separator,
    split: (text, first) => rejoinProse(splitDelimited(text, separator, first), separator),
    weigh({ text }) {
      const line = withoutDecimals(text);
      if (!tightly.test(line)) return spaced * Number(line.includes(separator));
      // `0,5` may as well be one number, and `big - groß;riesig` a typed pair.
      if (/^-?\d+,\d+$/.test(line)) return 0.5;
      return hasSureMark(line) ? Math.min(tight, 1.4) : tight;
    },
    needs: HALF,
  };
}

const TABS: Shape = {
  separator: '\t',
  split: (text, first) => linedUp(splitDelimited(text, '\t', first)),
  weigh: ({ text }) => (text.trim().includes('\t') ? 2 : text.includes('\t') ? 0.8 : 0),
  needs: HALF,
};

const PIPES: Shape = {
  separator: '|',
  split: (text, first) => splitDelimited(text, '|', first),
  weigh: ({ text }) => 1.2 * Number(/^\|?[^|]+\|[^|]+(\||$)/.test(text)),
  needs: HALF,
};

/** People mix their marks, but a line with the usual one is the surest to be a pair. */
const typed = (usual: string): Shape => ({
  separator: usual,
  split: byLines((lines) => markSections(splitTyped(lines, usual))),
  weigh({ text }) {
    const mark = markIn(text)?.separator;
    return mark === usual ? 1 : 0.95 * Number(mark !== undefined);
  },
  needs: HALF,
});

/** Two typed lists beside each other. With tabs between them they may as well be two columns. */
const typedAbreast = (usual: string): Shape => ({
  separator: usual,
  split: byLines((lines) => splitTyped(lines.flatMap(abreast), usual)),
  weigh: ({ isAbreast }) => (isAbreast ? 1.5 : 0),
  needs: NEARLY_ALL,
});

/** Weak evidence, and none at all in a row of numbers, such as `1/2` or `5-3`. */
const loose = (separator: string, weight: number, split: (line: Row) => Row): Shape => ({
  separator,
  split: byLines((lines) => lines.map(split)),
  weigh: (row) => weight * Number(hasTwoSides(row) && /\p{L}/u.test(row.text)),
  needs: NEARLY_ALL,
});

const stacked = (
  split: (lines: readonly Row[]) => Row[],
  weigh: (front: string, back: string) => number,
  needs = NEARLY_ALL,
): Shape => ({
  separator: '\n',
  split: byLines(split),
  weigh: ({ cells: [front, back] }) => (front && back ? weigh(front, back) : 0),
  needs,
});

const asks = (text: string): boolean => /[?？؟]\s*$/.test(text);

/** Without blank lines, only unlike sides show that the lines take turns. */
const areUnlike = (front: string, back: string): boolean =>
  differInScript(front, back) || (asks(front) && !asks(back));

/** One column may still be quoted, so it is split at a character that no list holds. */
const UNUSED = '\0';

/** Identical pairs: what is left when no other shape fits. A cloze note needs no second column. */
const ONE_COLUMN: Shape = {
  separator: '',
  split: (text, first) => splitDelimited(text, UNUSED, first).map(markHeading),
  weigh: ({ text }) => (hasCloze(text) ? 1.7 : 0.2),
  needs: { share: 0, rows: 0 },
};

/** The shapes that any list is tried in. Of two that score the same, the first wins. */
export const SHAPES: Shape[] = [
  ONE_COLUMN,
  TABS,
  punctuated(';', 1.6, 0.7),
  punctuated(',', 1.4, 0.6),
  PIPES,
  stacked(splitTurns, (front, back) => 0.5 * Number(areUnlike(front, back)), ALL),
  stacked(splitBlocks, (_, back) => 0.58 * Number(!back.includes('\n'))),
  stacked(splitLabelled, () => 2.5),
  loose('?', 0.65, splitAfterQuestion),
  loose('()', 0.5, splitAtBrackets),
  {
    ...loose(' ', 0.45, splitAtSpace),
    weigh: ({ cells: [front, back] }) => 0.45 * Number(differInScript(front, back)),
  },
];

/** The shapes whose separator is found in the lines themselves. */
export function shapesIn(lines: readonly Row[]): Shape[] {
  const [mark, signs] = [usualMark(lines.flatMap(abreast)), usualSigns(lines)];
  return [
    ...(mark ? [typed(mark), typedAbreast(mark)] : []),
    ...(signs ? [loose(signs, 0.55, (line) => splitAtOnly(line, signs))] : []),
  ];
}

/** The shape for a separator that the user chose. Word turns a typed hyphen into a longer dash. */
export const chosenShape = (separator: string): Shape =>
  separator === ' - ' ? typed(separator) : literal(separator);

/** A separator that is taken at its word. Only its first splits. */
const literal = (separator: string): Shape => ({
  separator,
  split: byLines((lines) => splitAtFirst(lines, separator)),
  weigh: (row) => Number(hasTwoSides(row)),
  needs: HALF,
});
