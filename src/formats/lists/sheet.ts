import { isFailure } from '../../common/failure.ts';
import { OUR_HEADER } from '../csv-out.ts';
import type { FileFailure } from '../failure.ts';
import { gather } from '../gather.ts';
import { MAX_ROWS } from '../limits.ts';
import type { Choices, Reading } from '../reading.ts';
import { describeColumns, findSides, languagesOf, unusedOf } from './columns.ts';
import { findHead, isOurHeader, labelsOf } from './header.ts';
import { HEADING } from './markdown.ts';
import { pairsOf, type Sides } from './pairs.ts';
import { asTitle, gapBetween, isFilled, rawOf, type Row } from './row.ts';

/** Rows of cells from a list or a sheet, and whatever its file says about them. */
export interface Sheet {
  rows: Row[];
  hidden?: Row[];
  html?: boolean;
  title?: string;
  headless?: boolean; // its first row is known to be a pair
  labels?: string[];
  reserved?: number[]; // columns that are known not to be sides
}

export function readSheet(sheet: Sheet, choices: Choices): Reading | FileFailure {
  const { rows, hidden = [], html, reserved = [] } = sheet;
  if (rows.length > MAX_ROWS) return { cause: 'too-many-pairs' };

  const { above, header, body, doubtful } = divide(sheet, choices);
  const labels = header.length > 0 ? labelsOf(header) : (sheet.labels ?? []);
  const described = describeColumns(
    body.filter(({ flaw }) => flaw !== 'title'),
    labels,
    html,
  );
  const notes = header.some(isOurHeader) ? OUR_HEADER.indexOf('Note') : undefined;
  const free = described.filter(({ index }) => !reserved.includes(index) && index !== notes);
  const columns = choices.columns ?? findSides(free);
  const sides: Sides = [[columns[0]], [columns[1]]];

  const rawPairs = [...above, ...body, ...hidden]
    .sort((one, other) => one.line - other.line)
    .flatMap((row) =>
      pairsOf(row, sides, html, columns.some((column) => column === notes) ? undefined : notes),
    );
  const title = sheet.title ?? titleOf(above);
  const reading = gather(rawPairs, { title, sides: languagesOf(described, columns) });
  if (isFailure(reading)) return reading;

  const unused = unusedOf(free, sides);
  const layout = {
    header: header.length > 0,
    columns,
    names: described.map(({ name }) => name),
    unused,
    raw: rawOf(rows),
    doubtful: doubtful || unused.length > 0,
  };
  return { ...reading, layout };
}

/** Tells what is above the table, its header and its body apart. */
function divide({ rows, headless }: Sheet, choices: Choices) {
  const { start, height, doubtful } = headless ? NO_HEAD : findHead(rows);
  const end = start + ((choices.header ?? height > 0) ? Math.max(1, height) : 0);
  const header = rows.slice(start, end);
  const areTitles = end > start || gapBetween(rows[start - 1], rows[start]) > 1;
  // A long list may repeat its header on each page.
  const isRepeat = ({ text }: Row) => height > 0 && header.some((row) => row.text === text);
  return {
    above: rows
      .slice(0, start)
      .map((row) => (areTitles || row.cells.length === 1 ? asTitle(row) : row)),
    header,
    body: rows.slice(end).map((row) => (isRepeat(row) && !isOurHeader(row) ? asTitle(row) : row)),
    doubtful,
  };
}

const NO_HEAD = { start: 0, height: 0, doubtful: false };

/** A line that leads up to the list, as "Here are your words:" does, would be a poor title. */
function titleOf(above: readonly Row[]): string | undefined {
  const titles = above.filter(({ flaw, text }) => flaw === 'title' && !/[:：]\s*$/.test(text));
  const [first] = titles;
  if (!first) return undefined;
  const isTabular = /[\t;|"]|,(?! )/.test(first.text);
  return (isTabular ? first.cells.filter(isFilled).join(' ') : first.text).replace(HEADING, '');
}
