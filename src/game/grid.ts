import { range } from '../common/list.ts';

export const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

/** What decides where cards lie. A state and a view both have it. */
export interface Grid {
  cards: { length: number };
  columns: number;
  rules: { split: boolean };
}

/** The room that a board has, in CSS pixels. */
export interface Area {
  width: number;
  height: number;
}

/** A 44 px card and the least gap. Below this a board scrolls instead of shrinking. */
const LEAST_CELL = 46;
const SCROLLBAR = 16;

/** A full rectangle is worth cards this much smaller, and more where they are large anyway. */
const FAIR_SHARE = 0.66;
const LARGE = { cell: 96, share: 0.55 };

/** A board turns a quarter for cards this much larger. The halves of a split one read best one above the other. */
const WORTH_TURNING = { usual: 1.1, split: 1.6 };

/** On a split board, 0 for a question's place and 1 for an answer's. Otherwise 0. */
export const halfOf = ({ cards, rules }: Grid, card: number): number =>
  rules.split && card >= cards.length / 2 ? 1 : 0;

/** Where a card lies, from 0. The answers of a split board begin a new row. */
export function cellOf(grid: Grid, card: number) {
  const before = (halfOf(grid, card) * grid.cards.length) / 2;
  const [index, { columns }] = [card - before, grid];
  return {
    column: index % columns,
    row: Math.ceil(before / columns) + Math.floor(index / columns),
  };
}

/** The cards of each row. */
export function rowsOf(grid: Grid): number[][] {
  const rows: number[][] = [];
  for (const card of range(grid.cards.length)) (rows[cellOf(grid, card).row] ??= []).push(card);
  return rows;
}

/** A card's name on the board, such as `B3`: column, then row. */
export function coordinate(grid: Grid, card: number): string {
  const { column, row } = cellOf(grid, card);
  return `${LETTERS.charAt(column)}${row + 1}`;
}

const rowCount = (grid: Grid) => cellOf(grid, grid.cards.length - 1).row + 1;

const cellSize = (columns: number, rows: number, { width, height }: Area) =>
  Math.min(width / columns, height / rows);

/** How a dealt grid sits best in an area: perhaps turned a quarter, but never reflowed. */
export function fitGrid(grid: Grid, area: Area) {
  const [{ columns }, rows] = [grid, rowCount(grid)];
  const [upright, sideways] = [cellSize(columns, rows, area), cellSize(rows, columns, area)];
  const gain =
    grid.rules.split && upright >= LARGE.cell ? WORTH_TURNING.split : WORTH_TURNING.usual;
  const turned =
    upright >= LEAST_CELL
      ? sideways > upright * gain
      : sideways >= LEAST_CELL || (rows < columns && columns * LEAST_CELL > area.width);
  return { turned, scrolls: (turned ? sideways : upright) < LEAST_CELL };
}

/**
 * The columns for a deal: a full rectangle if one has cards of a good size, or else large cards
 * with few gaps. If none fit, those that scroll downwards only.
 */
export function columnsFor(cards: number, split: boolean, area: Area): number {
  const options = range(Math.min(split ? cards / 2 : cards, LETTERS.length)).map((index) => {
    const grid = { cards: { length: cards }, columns: index + 1, rules: { split } };
    const [{ columns }, rows] = [grid, rowCount(grid)];
    const cell = cellSize(columns, rows, area);
    const filled = cards / (columns * rows);
    // Of two that are nearly as good, the squarer is easier to keep in mind.
    const worth = cell * filled * Math.min(columns / rows, rows / columns) ** 0.1;
    return { columns, cell, filled, worth, ...fitGrid(grid, area) };
  });
  const fitting = options.filter(
    ({ columns, turned, scrolls }) => columns > 1 && !turned && !scrolls,
  );
  const largest = Math.max(...fitting.map(({ cell }) => cell));
  const full = fitting.filter(
    ({ cell, filled }) =>
      filled === 1 && cell >= largest * (cell >= LARGE.cell ? LARGE.share : FAIR_SHARE),
  );
  const [best] = (full.length > 0 ? full : fitting).sort((one, other) => other.worth - one.worth);
  const scrolling = options.findLast(
    ({ columns }) => columns * LEAST_CELL <= area.width - SCROLLBAR,
  );
  return (best ?? scrolling)?.columns ?? 2;
}
