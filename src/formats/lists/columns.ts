import { range } from '../../common/list.ts';
import { MAX_COLUMNS } from '../limits.ts';
import { meaningOf } from './header.ts';
import { countOf, isFilled, type Row } from './row.ts';

export const widthOf = (rows: readonly Row[]): number =>
  rows.reduce(
    (width, { cells }) => Math.max(width, cells.slice(0, MAX_COLUMNS).findLastIndex(isFilled) + 1),
    0,
  );

/** The two columns most likely to hold the sides, or the only one twice. */
export function findColumns(
  rows: readonly Row[],
  labels: readonly string[],
  reserved: readonly number[],
): [number, number] {
  const filled = (column: number) => countOf(rows, ({ cells }) => isFilled(cells[column]));
  const used = range(widthOf(rows)).filter(
    (column) => !reserved.includes(column) && filled(column),
  );
  const wellFilled = used.filter((column) => filled(column) * 2 >= rows.length);
  const worded = wellFilled.filter((column) => !isCounter(rows, column));
  const labelled = wellFilled.filter((column) => meaningOf(labels[column] ?? ''));
  const [front = 0, back = front] =
    [labelled, worded, wellFilled].find(({ length }) => length > 1) ?? used;
  return [front, back];
}

/** A first column that only numbers the rows. */
const isCounter = (rows: readonly Row[], column: number): boolean =>
  column === 0 && rows.every(({ cells: [cell = ''] }) => /^\s*\d+[.)]?\s*$/.test(cell));
