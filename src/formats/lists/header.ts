import { range } from '../../common/list.ts';
import { OUR_HEADER } from '../csv-out.ts';
import { widthOf } from './columns.ts';
import { hasLabel, isCode, isLabels, languageOf, meaningOf } from './labels.ts';
import { gapBetween, hasTwoSides, isFilled, type Row } from './row.ts';
import { countOf, most } from './tally.ts';

/** How far down a header may be, under titles and notes. */
const HEAD_ROWS = 6;
const SAMPLE_ROWS = 100;

export interface Head {
  start: number; // of the table, under any titles
  height: number; // the rows of its header, if there is good evidence of one
  doubtful: boolean; // its first row is kept as a pair, but has something of a header
}

export function findHead(rows: readonly Row[]): Head {
  const sample = rows.slice(0, SAMPLE_ROWS);
  const top = sample.slice(0, HEAD_ROWS);
  for (const [start, row] of top.entries()) {
    const below = sample.slice(start + 1).filter(hasTwoSides);
    const height = hasTwoSides(row) ? heightOf(row, below) : 0;
    if (height > 0 && mayHaveTitles(row, top.slice(0, start), below)) {
      return { start, height, doubtful: false };
    }
    if (isLabels(row.cells)) break; // the rest of them are pairs too
  }
  const [first, ...below] = sample.filter(hasTwoSides);
  const doubtful =
    first !== undefined && (first.cells.some(meaningOf) || headsNumbers(first, below));
  return { start: first ? Math.max(0, top.indexOf(first)) : 0, height: 0, doubtful };
}

/** The header of our own export, which is one whatever follows. */
export const isOurHeader = ({ cells }: Row): boolean =>
  cells.length > 1 && cells.every((cell, column) => cell === OUR_HEADER[column]);

/** How many rows of a header start here. Labels that go on and on are the deck's own words. */
function heightOf(row: Row, below: readonly Row[]): number {
  const { cells } = row;
  if (isOurHeader(row)) return 1;
  if (!isLabels(cells)) {
    return Number(headsNumbers(row, below) && (cells.some(hasLabel) || !below.some(hasWords)));
  }
  if (cells.every(isCode) && most(below, isAsShort)) return 0; // it, es
  const [second, third] = below;
  if (!second || !isLabels(second.cells)) return 1;
  if (!third || isLabels(third.cells)) return 0;
  return namesLanguages(row) || namesLanguages(second) || isCapitalised(second) ? 2 : 1;
}

/** Whether the rows above a header can be titles. In "hot, cold; question, answer" they cannot. */
function mayHaveTitles(header: Row, above: readonly Row[], below: readonly Row[]): boolean {
  const isSetOff = gapBetween(above.at(-1), header) > 1;
  if (isSetOff || !above.some(hasTwoSides)) return true;
  if (header.cells.some(isCode)) return above.every(readsAsTitle);
  if (namesLanguages(header)) return true;
  const standsOut = above.every(readsAsTitle) || most(below, (row) => !isCapitalised(row));
  return isLabels(header.cells) && isCapitalised(header) && standsOut;
}

const readsAsTitle = (row: Row): boolean =>
  !hasTwoSides(row) || row.cells.some((cell) => /\d|\S\s\S|:/.test(cell));

const isCapitalised = ({ cells }: Row): boolean => !cells.some((cell) => /^\s*\p{Ll}/u.test(cell));

const namesLanguages = ({ cells }: Row): boolean =>
  countOf(cells, (cell) => !!languageOf(cell)) > 1;

const hasWords = ({ text }: Row): boolean => /\p{L}/u.test(text);

const isAsShort = ({ cells: [front = ''] }: Row): boolean => front.trim().length < 3;

const isNumber = (cell = ''): boolean => /^[-+−]?\d[\d.,]*$/.test(cell.trim());

/** A word at the top of a column of numbers. */
const headsNumbers = ({ cells }: Row, below: readonly Row[]): boolean =>
  below.length > 2 &&
  cells.every((cell) => !/\d/.test(cell)) &&
  cells.some((cell, column) => /\p{L}/u.test(cell) && below.every(numberIn(column)));

const numberIn = (column: number) => (row: Row) => isNumber(row.cells[column]);

/** One label for each column of a header. Of two, a language says the most. */
export function labelsOf(header: readonly Row[]): string[] {
  const columns = range(widthOf(header)).map((column) =>
    header.map(({ cells }) => cells[column] ?? '').filter(isFilled),
  );
  return columns.map((labels) => labels.find(languageOf) ?? labels.at(-1) ?? '');
}
