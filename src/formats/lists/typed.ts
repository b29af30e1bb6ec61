import { hasTwoSides, isFilled, type Row } from './row.ts';
import { commonest, most } from './tally.ts';

interface Mark {
  separator: string;
  pattern: RegExp;
}

/**
 * What people type between the sides, surest first. Sums are why `=` comes before the dashes and
 * the colon, and why those count only in the last resort when they stand between numbers.
 */
const MARKS: Mark[] = [
  { separator: '\t', pattern: /\t/ },
  { separator: '→', pattern: /[→↔⇒⇔⟶➔➜]/ },
  { separator: '->', pattern: /<?(?:--?|==?)>/ },
  { separator: '=', pattern: /\s=\s/ },
  { separator: '=', pattern: /(?<![<>!=])[=＝](?!=)/ },
  { separator: ' – ', pattern: /(?<!\d)\s[‐-―]\s|\s[‐-―]\s(?!\d)/ },
  { separator: ' - ', pattern: /(?<!\d)\s--?\s|\s--?\s(?!\d)/ },
  { separator: ':', pattern: /(?<!\d\s?)(?:::?|：)(?!\/\/)|[:：](?!\s?\d|\/\/)/ },
];

const LAST_RESORTS: Mark[] = [
  { separator: ' – ', pattern: /\s[–—]\s|(?<!\d)[–—]|[–—](?!\d)/ },
  {
    separator: ' - ',
    pattern: /\s-\s(?!.*?\s-\s)|(?<=\p{L})(?:-\s(?!(?:und|oder|and|or)\s)|\s-(?=\p{L}))/u,
  },
  { separator: ':', pattern: /:\s/ },
  // Not that among the meanings in `big 大，巨大`.
  { separator: '，', pattern: /(?<!\p{sc=Han})，|，(?!\p{sc=Han})|，(?<=^[^a-z]{0,500})/iu },
  { separator: '  ', pattern: /(?<=\S) {2,}(?=\S)/ },
];

/** Too common within a side to show that a list is typed, but good enough for a stray line. */
const STRAYS: Mark[] = [
  { separator: ';', pattern: /;/ },
  { separator: ',', pattern: /(?<!\d),|,(?!\d)/ },
];

const ALL_MARKS = [...MARKS, ...LAST_RESORTS];

const FORMULA = /\\\(.{0,500}?\\\)|\$[^\s$](?:[^$\n]{0,500}[^\s$])?\$(?!\d)/g;

/** No mark in a formula parts a line. Each gives way to as many letters, so that places stay. */
export const withoutFormulae = (text: string): string =>
  text.replace(FORMULA, (formula) => 'x'.repeat(formula.length));

export const hasSureMark = (line: string): boolean =>
  MARKS.some(({ pattern }) => pattern.test(line.trim()));

/** The sign in `A = πr²`, which parts no line that also has a dash or colon beside a word. */
const EQUATION = /(?<=(?<![\p{L}\d])\p{L}\s?)=/u;
const BESIDE_WORD = /\p{L}{3}(?::|\s[-–—])\s|\s[-–—]\s\p{L}{3}/u;

export function markIn(line: string): Mark | undefined {
  const plain = withoutFormulae(line.trim());
  const marked = BESIDE_WORD.test(plain) ? plain.replace(EQUATION, '') : plain;
  return ALL_MARKS.find(({ pattern }) => pattern.test(marked));
}

/** The separator that most of these lines use. */
export const usualMark = (lines: readonly Row[]): string | undefined =>
  commonest(lines.flatMap(({ text }) => markIn(text)?.separator ?? []));

/**
 * Splits each line once: at the list's usual separator if it can, or else at another. Commas that
 * carry the list on from line to line are dropped.
 */
export function splitTyped(lines: readonly Row[], usual: string): Row[] {
  const preferred = MARKS.filter(({ separator }) => separator === usual);
  const marks = [...preferred, ...ALL_MARKS, ...STRAYS];
  const runsOn = most(lines, ({ text }) => /[,;]\s*$/.test(text));
  const bare = (text: string) => (runsOn ? text.trimEnd().replace(/[,;.]{1,9}$/, '') : text);
  return lines.map((row) => ({ ...row, cells: splitOnce(bare(row.text), marks) }));
}

function splitOnce(line: string, marks: readonly Mark[]): string[] {
  const padded = ` ${line.trim()} `; // so that "dog -" has a blank side
  const plain = withoutFormulae(padded);
  for (const { pattern } of marks) {
    const found = pattern.exec(plain);
    if (found) return [padded.slice(0, found.index), padded.slice(found.index + found[0].length)];
  }
  return [line];
}

/** The pairs of a line that holds several, as when two lists are set side by side. */
export function abreast(line: Row): Row[] {
  const pieces = line.text.trim().split(/\t+| {2,}/);
  const arePairs = pieces.length > 1 && pieces.every((piece) => /\s[-–—=→]\s/.test(piece));
  return arePairs ? pieces.map((text) => ({ ...line, text, isAbreast: true })) : [line];
}

/** Tabs, with any mark that was typed beside them. */
const TAB_GAP = /(?:(?<!\d) [-–—=]|:)? ?\t\s*(?:[-–—=:]\s+(?!\d))?/;

/**
 * Tabs that were typed to line up two sides, as one gap. They differ in number or have a mark
 * beside them, which those of a sheet do not.
 */
export function linedUp(rows: Row[]): Row[] {
  const joined = ({ cells }: Row) => cells.join('\t').trim();
  const closed = rows.map((row) => ({ ...row, cells: joined(row).split(TAB_GAP, 3) }));
  const widths = new Set(rows.filter(hasTwoSides).map(({ cells }) => cells.length));
  const areMarked = most(rows, (row) => isFilled(TAB_GAP.exec(joined(row))?.[0]));
  const arePairs = closed.every(({ cells }) => cells.length < 3);
  return arePairs && (widths.size > 1 || areMarked) ? closed : rows;
}
