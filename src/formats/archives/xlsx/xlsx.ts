import SSF from 'ssf';
import type { FileFailure } from '../failure.ts';
import { MAX_COLUMNS, MAX_ROWS } from '../limits.ts';
import { isFilled, type Row } from '../lists/row.ts';
import { readSheet } from '../lists/sheet.ts';
import type { Choices, Reading } from '../reading.ts';
import { openWorkbook, unescaped, type Workbook } from './workbook.ts';
import { visitXml, type Element } from './xml.ts';
import type { Files } from './zip.ts';

/** The standard date format follows the reader's country, which the file does not say. */
const STANDARD_DATE = 'yyyy-mm-dd';

/** Reads the first visible sheet that has anything in it, each cell as it is displayed. */
export function readXlsx(files: Files, choices: Choices): Reading | FileFailure {
  const workbook = openWorkbook(files);
  for (const sheet of workbook.sheets) {
    const rows = rowsOf(files.get(sheet), workbook);
    if (!rows) return { cause: 'damaged', detail: sheet };
    if (rows.length > 0) return readSheet({ rows, separator: null }, choices);
  }
  return { cause: 'empty' };
}

function rowsOf(sheet: Uint8Array | undefined, workbook: Workbook): Row[] | undefined {
  const rows: Row[] = [];
  let cells: string[] = [];
  let value = '';
  let line = 0;
  const append = ({ text }: Element) => (value += text);
  const whole = visitXml(sheet, {
    'c/v': append,
    'is/t': append,
    'r/t': append,
    'row/c': (cell) => {
      const column = columnOf(cell) ?? cells.length;
      if (column < MAX_COLUMNS) cells[column] = value && displayed(value, cell, workbook);
      value = '';
    },
    'sheetData/row': ({ attributes }) => {
      line = Number(attributes.r) || line + 1;
      const dense = Array.from(cells, (cell: string | undefined) => cell ?? '');
      if (dense.some(isFilled) && rows.length <= MAX_ROWS) {
        rows.push({ line, text: dense.join('\t'), cells: dense });
      }
      cells = [];
    },
  });
  return whole ? rows : undefined;
}

/** From 0 for `A1`. A cell without an address follows the one before it. */
const columnOf = ({ attributes }: Element): number | undefined =>
  attributes.r
    ?.match(/[A-Z]/g)
    ?.reduce((column, letter) => (column + 1) * 26 + parseInt(letter, 36) - 10, -1);

function displayed(value: string, { attributes }: Element, workbook: Workbook): string {
  const { t: type = 'n', s: style = 0 } = attributes;
  if (type === 's') return workbook.strings[Number(value)] ?? '';
  if (type === 'b') return value === '1' ? 'TRUE' : 'FALSE';
  if (type !== 'n') return unescaped(value);
  const options = { date1904: workbook.from1904, dateNF: STANDARD_DATE };
  try {
    return SSF.format(workbook.formats[Number(style)] ?? 0, Number(value), options);
  } catch {
    return value; // under a format that only its author's program knows
  }
}
