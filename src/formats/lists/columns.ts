import { range } from '../../common/list.ts';
import type { Deck } from '../../decks/deck.ts';
import { MAX_COLUMNS } from '../limits.ts';
import { label } from '../reading.ts';
import { readCell, summaryOf } from './cell.ts';
import { hasCloze } from './cloze.ts';
import { languageOf, meaningOf } from './labels.ts';
import type { Sides } from './pairs.ts';
import { isFilled, type Row } from './row.ts';
import { most } from './tally.ts';

const SAMPLE_CELLS = 50;

export interface Column {
  index: number;
  name: string; // its label, or else a sample
  holds:
    | 'words'
    | 'cloze'
    | 'media'
    | 'row-numbers'
    | 'ids' // other whole numbers, in the first column
    | 'languages'
    | 'one-value'
    | 'nothing';
  isFull: boolean; // in half of the rows at least
  role?: string; // what its label stands for
  lang?: string; // that its label, or else each of its cells, names
}

export const widthOf = (rows: readonly Row[]): number =>
  rows.reduce(
    (width, { cells }) => Math.max(width, cells.slice(0, MAX_COLUMNS).findLastIndex(isFilled) + 1),
    0,
  );

export function describeColumns(
  rows: readonly Row[],
  labels: readonly string[],
  html?: boolean,
): Column[] {
  const first = rows[0]?.cells.findIndex(isFilled);
  return range(Math.max(widthOf(rows), Math.min(labels.length, MAX_COLUMNS))).map((index) => {
    const cells = rows.map((row) => row.cells[index] ?? '').filter(isFilled);
    const step = Math.ceil(cells.length / SAMPLE_CELLS);
    const sample = cells.filter((_, at) => at % step === 0).map((cell) => readCell(cell, html));
    const texts = sample.map(({ text }) => text);
    const role = meaningOf(labels[index]);
    const holds = (index === first && role !== 'figure' && numberingOf(cells)) || contentOf(texts);
    const isOneLanguage = holds === 'languages' && new Set(texts).size === 1;
    return {
      index,
      name: label(labels[index] || summaryOf(sample[0] ?? readCell())),
      holds,
      isFull: cells.length * 2 >= rows.length,
      role,
      lang: languageOf(isOneLanguage ? texts[0] : labels[index]),
    };
  });
}

function numberingOf(cells: readonly string[]): Column['holds'] | undefined {
  if (!cells.every((cell) => /^\s*\d+[.)]?\s*$/.test(cell))) return undefined;
  const numbers = cells.map((cell) => parseInt(cell));
  const inStep = numbers.filter((number, row) => number - 1 === (numbers[row - 1] ?? 0));
  return inStep.length * 2 >= numbers.length ? 'row-numbers' : 'ids';
}

const MEDIA_NAME = /^$|^https?:\/\/\S+$|\.(png|jpe?g|gif|webp|svg|mp3|m4a|ogg|wav)$/i;

function contentOf(texts: readonly string[]): Column['holds'] {
  const values = new Set(texts).size;
  if (values === 0) return 'nothing';
  if (most(texts, (text) => MEDIA_NAME.test(text))) return 'media';
  if (most(texts, hasCloze)) return 'cloze';
  if (values < Math.max(2, texts.length) && texts.every(languageOf)) return 'languages';
  return values === 1 && texts.length > 2 ? 'one-value' : 'words';
}

/** Signs that a column holds a side. Each counts for more than all that follow it. */
const SIGNS: ((column: Column) => boolean)[] = [
  ({ isFull }) => isFull,
  ({ holds }) => holds !== 'media',
  ({ holds }) => holds === 'words' || holds === 'cloze',
  ({ role }) => role !== 'aside',
  ({ role }) => role !== undefined,
];

/** The columns that hold something, the likeliest to be a side first. */
export function ranked(columns: readonly Column[]): Column[] {
  const score = (column: Column) => SIGNS.reduce((sum, sign) => 2 * sum + Number(sign(column)), 0);
  return columns
    .filter(({ holds }) => holds !== 'nothing')
    .sort((one, other) => score(other) - score(one));
}

/** The two likeliest columns in their own order, or the only one twice. */
export function findSides(columns: readonly Column[]): [number, number] {
  const likeliest = ranked(columns).slice(0, 2);
  const [front = 0, back = front] = likeliest.map(({ index }) => index).sort((a, b) => a - b);
  return [front, back];
}

/** The columns that someone might miss: those with words or media that no side takes. */
export function unusedOf(columns: readonly Column[], [front, back]: Sides): number[] {
  const isCloze = columns.some(({ index, holds }) => index === front[0] && holds === 'cloze');
  const used = isCloze ? front : [...front, ...back];
  return columns
    .filter(({ holds }) => !['nothing', 'row-numbers', 'languages'].includes(holds))
    .map(({ index }) => index)
    .filter((index) => !used.includes(index));
}

/** The sides' languages: from their labels, or from two columns of their own, as translators save them. */
export function languagesOf(
  columns: readonly Column[],
  [front, back]: [number, number],
): Deck['sides'] {
  const named = columns.filter(({ holds }) => holds === 'languages');
  const sideOf = (column: number, order: number) => {
    const lang = named.length === 2 ? named[order]?.lang : columns[column]?.lang;
    return lang && columns[column]?.holds !== 'languages' ? { lang } : {};
  };
  return [sideOf(front, Number(front > back)), sideOf(back, Number(front <= back))];
}
