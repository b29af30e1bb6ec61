import { isLabels } from './labels.ts';
import { asTitle, gapBetween, type Row } from './row.ts';
import type { Shape } from './shapes.ts';
import { commonest } from './tally.ts';

const SAMPLE_ROWS = 100;

/** The most rows that a remark may have. More than that are a list of their own. */
const MAX_REMARK = 3;

/**
 * Marks what is said before and after a list, such as "Unit 3: Pets" or "Sure, here you are". It is
 * set off by a blank line, and lacks the list's bullets or its usual separator.
 */
export function markRemarks(rows: Row[], { weigh }: Shape, bulleted?: ReadonlySet<number>): Row[] {
  const sample = rows.slice(0, SAMPLE_ROWS);
  const weights = sample.map(weigh).filter(Boolean);
  const usual = commonest(weights.sort((one, other) => other - one)) ?? 0;
  const belongs = (row: Row) =>
    (bulleted ? bulleted.has(row.line) : weigh(row) >= usual) || isLabels(row.cells);

  // In a list with a blank line after every row, one sets nothing off.
  const gaps = sample.slice(1).map((row, index) => gapBetween(sample[index], row));
  const spacing = bulleted ? 1 : Math.min(...gaps);
  const isSetOff = (index: number) => gapBetween(rows[index - 1], rows[index]) > spacing;

  let [start, end] = [rows.findIndex(belongs), rows.findLastIndex(belongs) + 1];
  if (start < 0) return rows;
  while (start > 0 && !isSetOff(start)) start--;
  while (end < rows.length && !isSetOff(end)) end++;
  if (start > MAX_REMARK) start = 0;
  if (rows.length - end > MAX_REMARK) end = rows.length;
  return rows.map((row, index) => (index < start || index >= end ? asTitle(row) : row));
}
