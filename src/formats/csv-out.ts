import type { Deck, Pair } from '../decks/deck.ts';
import type { Losses } from '../decks/losses.ts';
import { isBlank } from '../game/face.ts';
import { VERBATIM } from './lists/cell.ts';

const BYTE_ORDER_MARK = '\ufeff'; // without it, Excel does not assume UTF-8
export const OUR_HEADER = ['Front', 'Back', 'Note'];

/** Only words are safe: a spreadsheet makes a formula, number, date or truth value of the rest. */
const isWords = (text: string): boolean =>
  /^\p{L}/u.test(text) && !/\d|\s$|\[sound:|^(true|false)$/i.test(text);

const cell = (text: string): string =>
  `"${text && !isWords(text) ? VERBATIM : ''}${text.replaceAll('"', '""')}"`;

const isWritten = ({ faces }: Pair) => !faces.some(({ text }) => isBlank({ text }));

/** What a CSV file cannot hold. */
export const CSV_LOSSES: Losses<'textless-left-out' | 'text-only'> = [
  ['textless-left-out', (pair) => !isWritten(pair)],
  ['text-only', ({ faces }) => faces.some(({ picture, sound }) => picture ?? sound)],
];

/** The texts of a deck, one pair to a row, with a column of notes if it has any. */
export function writeCsv({ pairs }: Deck): string {
  const rows = pairs
    .filter(isWritten)
    .map(({ faces: [front, back] }) => [front.text, back.text, front.note]);
  const columns = rows.some(([, , note]) => note) ? 3 : 2;
  return csvOf([OUR_HEADER, ...rows].map((row) => row.slice(0, columns).map((text = '') => text)));
}

/** Any table. Its numbers stay numbers, and its texts text. */
export function csvOf(rows: (string | number)[][]): string {
  const field = (value: string | number) => (typeof value === 'number' ? value : cell(value));
  return BYTE_ORDER_MARK + rows.map((row) => `${row.map(field).join()}\r\n`).join('');
}
