import { isFailure } from '../../common/failure.ts';
import { range } from '../../common/list.ts';
import type { Deck } from '../../decks/deck.ts';
import type { FileFailure } from '../failure.ts';
import { MAX_ROWS } from '../limits.ts';
import {
  gather,
  label,
  type Choices,
  type Layout,
  type RawPair,
  type Reading,
} from '../reading.ts';
import { readCell } from './cell.ts';
import { findColumns, widthOf } from './columns.ts';
import { findHead, languageOf } from './header.ts';
import { isFilled, type Row } from './row.ts';

/** Rows of cells from a list or a sheet, and whatever its file says about them. */
export interface Sheet {
  rows: Row[];
  separator: string | null;
  html?: boolean;
  title?: string;
  headless?: boolean; // its first row is known to be a pair
  labels?: string[];
  reserved?: number[];
}

export function readSheet(sheet: Sheet, choices: Choices): Reading | FileFailure {
  const { rows, separator, html, reserved = [] } = sheet;
  if (rows.length > MAX_ROWS) return { cause: 'too-many-pairs' };

  const head = findHead(rows);
  const header = choices.header ?? (head.header && !sheet.headless);
  const above = rows.slice(0, head.start);
  const body = rows.slice(head.start + Number(header));
  const labels = header ? rows[head.start]?.cells : sheet.labels;
  const columns = choices.columns ?? findColumns(body, labels ?? [], reserved);

  const rawPair = (row: Row) => rawPairOf(row, columns, html);
  const setOff = body[0]?.line !== (above.at(-1)?.line ?? 0) + 1;
  const titles = above.map((row) =>
    header || setOff || isAlone(row) ? asTitle(row) : rawPair(row),
  );
  const reading = gather([...titles, ...body.map(rawPair)], {
    title: sheet.title ?? titleOf(titles),
    sides: [sideOf(labels?.[columns[0]]), sideOf(labels?.[columns[1]])],
  });
  if (isFailure(reading)) return reading;

  const sample = (column: number) => body.find(({ cells }) => isFilled(cells[column]))?.cells;
  const names = range(widthOf(rows.slice(head.start))).map((column) =>
    label(readCell(labels?.[column] || sample(column)?.[column], html).text),
  );
  return { ...reading, layout: { separator, header, columns, names } };
}

function rawPairOf(row: Row, [left, right]: Layout['columns'], html?: boolean): RawPair {
  const { line, text, cells, flaw } = row;
  const [front, back] = [readCell(cells[left], html), readCell(cells[right], html)];
  const faces: RawPair['faces'] = [{ text: front.text }, { text: back.text }];
  return { line, text, faces, absent: [...front.absent, ...back.absent], flaw };
}

const isAlone = ({ cells }: Row): boolean => cells.length === 1;

const asTitle = ({ line, text, cells }: Row): RawPair => ({
  line,
  text,
  faces: [{ text: cells.filter(isFilled).join(' ') }, {}],
  absent: [],
  flaw: 'title',
});

const titleOf = (rawPairs: readonly RawPair[]): string | undefined =>
  rawPairs.find(({ flaw }) => flaw === 'title')?.faces[0].text?.replace(/^#+ /, '');

function sideOf(columnLabel?: string): Deck['sides'][number] {
  const lang = languageOf(columnLabel);
  return lang ? { lang } : {};
}
