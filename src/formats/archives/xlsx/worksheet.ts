import { isDateFormat, parseValue } from 'numfmt';
import { MAX_COLUMNS, MAX_ROWS } from '../../limits.ts';
import { isFilled, type Row } from '../../lists/row.ts';
import { visitXml, type Element } from '../xml.ts';
import { formatted } from './number-formats.ts';
import { collectText } from './rich-text.ts';
import { isTrue, type Workbook } from './workbook.ts';

const DAYS_TO_1904 = 1462;

/** The rows of a sheet, each cell as it is displayed. Nothing if the sheet is damaged. */
export function readWorksheet(sheet: Uint8Array | undefined, workbook: Workbook) {
  const rows: Row[] = [];
  const hidden: Row[] = [];
  const hiddenColumns = Array<boolean>(MAX_COLUMNS).fill(false);
  const { visitors, take } = collectText();
  let shown: (string | undefined)[] = [];
  let errors: number[] = [];
  let line = 0;

  const whole = visitXml(sheet, {
    ...visitors,
    'cols/col': ({ attributes }) =>
      hiddenColumns.fill(
        isTrue(attributes.hidden),
        Number(attributes.min) - 1,
        Number(attributes.max),
      ),
    'row/c': (cell) => {
      const [value, column] = [take(), columnOf(cell) ?? shown.length];
      if (column >= MAX_COLUMNS) return;
      shown[column] = hiddenColumns[column] ? '' : value && displayed(value, cell, workbook);
      if (cell.attributes.t === 'e') errors.push(column);
    },
    'sheetData/row': ({ attributes }) => {
      line = Number(attributes.r) || line + 1;
      const cells = Array.from(shown, (cell, column) =>
        errors.includes(column) ? '' : (cell ?? ''),
      );
      const row = { line, text: shown.join('\t'), cells, errors };
      if (isFilled(row.text) && rows.length + hidden.length <= MAX_ROWS) {
        if (isTrue(attributes.hidden)) hidden.push({ ...row, flaw: 'hidden' });
        else rows.push(row);
      }
      [shown, errors] = [[], []];
    },
  });
  return whole ? { rows, hidden } : undefined;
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
  const pattern = workbook.formats[Number(style)] ?? 'General';
  // A strict workbook writes its dates and times as ISO 8601.
  const days =
    type === 'd' && isDateFormat(pattern) && parseValue(value.replace(/T|Z/g, ' ').trim())?.value;
  if (typeof days === 'number') return formatted(days, pattern);
  if (type !== 'n') return value;
  const isLater = workbook.from1904 && isDateFormat(pattern) && !/\[[hms]+\]/.test(pattern);
  return formatted(Number(value) + (isLater ? DAYS_TO_1904 : 0), pattern);
}
