import type { Deck } from '../decks/deck.ts';
import { VERBATIM } from './lists/cell.ts';

const BYTE_ORDER_MARK = '\ufeff'; // without it, Excel does not assume UTF-8
const HEADER = ['Front', 'Back'];

/** Only words are safe: a spreadsheet makes a formula, number, date or truth value of the rest. */
const isWords = (text: string): boolean =>
  /^\p{L}/u.test(text) && !/\d|\s$|\[sound:|^(true|false)$/i.test(text);

const cell = (text: string): string =>
  `"${text && !isWords(text) ? VERBATIM : ''}${text.replaceAll('"', '""')}"`;

/** The texts of a deck, one pair to a row. Pictures and sounds have no place in it. */
export function writeCsv({ pairs }: Deck): string {
  const rows = pairs.map(({ faces }) => faces.map(({ text = '' }) => text));
  return BYTE_ORDER_MARK + [HEADER, ...rows].map((row) => `${row.map(cell).join()}\r\n`).join('');
}

/** Any table. Its numbers stay numbers, and its texts text. */
export function csvOf(rows: (string | number)[][]): string {
  const field = (value: string | number) => (typeof value === 'number' ? value : cell(value));
  return BYTE_ORDER_MARK + rows.map((row) => `${row.map(field).join()}\r\n`).join('');
}
