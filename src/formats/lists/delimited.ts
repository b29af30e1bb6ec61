import Papa from 'papaparse';
import { MAX_ROWS } from '../limits.ts';
import { isLabels } from './labels.ts';
import { hasTwoSides, isFilled, linesOf, type Row } from './row.ts';
import { most } from './tally.ts';

/** A quoted cell, whose content says nothing about the list around it. */
export const QUOTED = /(?<=^|[\t,;|] ?)"(?:[^"]|"")*"(?=$| ?[\t,;|])/gm;

/** Rows under CSV's rules for quotes. A stray quote spoils its own line, and no other. */
export function splitDelimited(text: string, delimiter: string, firstLine = 1): Row[] {
  const rows: Row[] = [];
  let line = firstLine;
  let start = 0;
  Papa.parse<string[]>(text, {
    ...dialect(delimiter),
    step({ data: cells, errors, meta: { cursor } }, parser) {
      const source = text.slice(start, cursor);
      const found =
        errors.length === 0 && !cells[1]?.startsWith(' "') && !swallowsRows(source, delimiter)
          ? [{ line, text: source.replace(/\n$/, ''), cells }]
          : linesOf(source, line).map((row) => splitAlone(row, delimiter));
      for (const row of found) if (row.cells.some(isFilled)) rows.push(row);
      if (rows.length > MAX_ROWS) parser.abort();
      line += source.match(/\n/g)?.length ?? 0;
      start = cursor;
    },
  });
  return rows;
}

const dialect = (delimiter: string) => ({ delimiter, newline: '\n', fastMode: false }) as const;

/**
 * Two stray quotes make one cell of all the rows between them. That shows when each line has a
 * separator of its own, unless a program has quoted every cell. Two such lines may be chance.
 */
function swallowsRows(source: string, delimiter: string): boolean {
  const lines = source.trimEnd().split('\n').filter(isFilled);
  if (lines.length < (delimiter === '\t' ? 2 : 3)) return false;
  const isRow = (line: string) => line.replaceAll(`${delimiter} `, '').includes(delimiter);
  return !source.includes(`"${delimiter}"`) && lines.every(isRow);
}

function splitAlone(row: Row, delimiter: string): Row {
  const tight = row.text.replaceAll(`${delimiter} "`, `${delimiter}"`); // as in: "a", "b"
  const { data, errors } = Papa.parse<string[]>(tight, dialect(delimiter));
  if (errors.length === 0) return { ...row, cells: data.flat() };
  // Quotes that pair up are part of the text, as in: "Hello," she said.
  const open = row.text.split('"').length % 2 === 0;
  return { ...row, cells: row.text.split(delimiter), flaw: open ? 'open-quote' : undefined };
}

/** Splits each line at the first of a separator that the user gave. */
export const splitAtFirst = (lines: readonly Row[], separator: string): Row[] =>
  lines.map((row) => ({ ...row, cells: twoCells(row.text.split(separator), separator) }));

const twoCells = ([first = '', ...rest]: readonly string[], separator: string): string[] => [
  first,
  rest.slice(0, rest.findLastIndex(isFilled) + 1).join(separator),
];

/**
 * Quizlet quotes nothing, and nor do people, so in a list of two columns a further separator is
 * part of the second side: `der Stuhl,the chair, the stool`.
 */
export function rejoinProse(rows: Row[], separator: string): Row[] {
  const full = rows.filter(hasTwoSides);
  const [first] = full;
  const declared = first !== undefined && hasMoreColumns(first) && isLabels(first.cells);
  if (declared || most(full, hasMoreColumns)) return rows;
  return rows.map((row) => {
    const unquoted = row.cells.length > 2 && row.cells.join(separator) === row.text;
    return unquoted ? { ...row, cells: twoCells(row.cells, separator) } : row;
  });
}

/** A third cell is prose if it starts with a space and the second does not. */
const hasMoreColumns = ({ cells: [, second = '', ...rest] }: Row): boolean =>
  rest.some((cell) => !cell.startsWith(' ') || second.startsWith(' '));
