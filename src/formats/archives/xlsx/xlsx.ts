import { at } from '../../../common/list.ts';
import type { FileFailure } from '../../failure.ts';
import { hasTwoSides } from '../../lists/row.ts';
import { readSheet, type Sheet } from '../../lists/sheet.ts';
import { bestOf, countOf } from '../../lists/tally.ts';
import { label, withLayout, type Reader } from '../../reading.ts';
import type { Files } from '../zip.ts';
import { openWorkbook } from './workbook.ts';
import { readWorksheet } from './worksheet.ts';

/** A sheet with this many pairs is a list, and not a cover with a name and a date. */
const LIST_PAIRS = 6;

/** Opens a workbook. Any visible sheet with something in it can be read. */
export function openXlsx(files: Files): Reader | FileFailure {
  const workbook = openWorkbook(files);
  const sheets: (Sheet & { name: string })[] = [];
  for (const { name, path } of workbook.sheets) {
    const sheet = readWorksheet(files.get(path), workbook);
    if (!sheet) return { cause: 'damaged', detail: path };
    if (sheet.rows.length > 0) sheets.push({ ...sheet, name: label(name) });
  }
  const likeliest = bestOf(sheets, likenessToList);
  if (!likeliest) return { cause: 'empty' };

  const parts = { kind: 'sheet', names: sheets.map(({ name }) => name) } as const;
  return ({ part = sheets.indexOf(likeliest), ...choices }) =>
    withLayout(readSheet(at(sheets, part), choices), { part, parts });
}

/** Rows with two sides count, up to a point. Failing those, a column of words does. */
const likenessToList = ({ rows }: Sheet): number =>
  Math.min(countOf(rows, hasTwoSides), LIST_PAIRS) ||
  Math.min(rows.length, LIST_PAIRS) / (LIST_PAIRS + 1);
