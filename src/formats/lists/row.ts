import { MAX_ROWS } from '../limits.ts';
import { label, type Skipped } from '../reading.ts';
import { hasCloze } from './cloze.ts';

/** A row that has something in it. Blank ones show only as gaps between line numbers. */
export interface Row {
  line: number;
  text: string;
  cells: string[];
  flaw?: Skipped['reason'];
  isAbreast?: boolean; // it shares its line with another row
  errors?: number[]; // the columns in which a spreadsheet shows an error
}

export const isFilled = (cell: string | undefined): boolean => Boolean(cell?.trim());

export const hasTwoSides = ({ cells, text, flaw }: Row): boolean =>
  flaw !== 'title' && (cells.filter(isFilled).length > 1 || hasCloze(text));

/** How far apart two rows start. It is 1 if they are next to each other, or one is missing. */
export const gapBetween = (above?: Row, below?: Row): number =>
  above && below ? below.line - above.line : 1;

/** A row that is no pair, but a title or a remark. */
export const asTitle = (row: Row): Row => ({ ...row, flaw: 'title' });

/** The lines that are not blank, each as a row of one cell. It stops just past the limit. */
export function linesOf(text: string, first = 1, limit = MAX_ROWS): Row[] {
  const rows: Row[] = [];
  for (let start = 0, line = first; start < text.length && rows.length <= limit; line++) {
    const next = text.indexOf('\n', start) + 1 || text.length + 1;
    const content = text.slice(start, next - 1);
    if (isFilled(content)) rows.push({ line, text: content, cells: [content] });
    start = next;
  }
  return rows;
}

export const RAW_ROWS = 6;

/** The first rows as they stand in the source, for people to check a reading against. */
export const rawOf = (rows: readonly Row[]): string[] =>
  rows.slice(0, RAW_ROWS).map(({ text }) => label(text));
