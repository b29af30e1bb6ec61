import { range } from '../common/list.ts';

export const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

/** The room that a board has, in CSS pixels. */
export interface Area {
  width: number;
  height: number;
}

/** A 44 px card and the least gap. Below this a board scrolls instead of shrinking. */
const LEAST_CELL = 46;
const SCROLLBAR = 16;

const cellSize = (columns: number, rows: number, { width, height }: Area) =>
  Math.min(width / columns, height / rows);

/** The columns that give the largest cards or, if none fit, that scroll downwards only. */
export function columnsFor(cards: number, area: Area): number {
  const sizeWith = (columns: number) => cellSize(columns, Math.ceil(cards / columns), area);
  const merit = (columns: number) => {
    const filled = cards / (Math.ceil(cards / columns) * columns);
    // A full rectangle is worth slightly smaller cards, and so is a fuller last row.
    return sizeWith(columns) * (filled < 1 ? 0.9 * filled : 1);
  };
  const options = range(Math.min(cards, LETTERS.length) + 1).slice(2);
  const fitting = options.filter((columns) => sizeWith(columns) >= LEAST_CELL);
  const scrolling = options.findLast((columns) => columns * LEAST_CELL <= area.width - SCROLLBAR);
  return fitting.sort((one, other) => merit(other) - merit(one))[0] ?? scrolling ?? 2;
}

/** How a dealt grid sits best in an area: perhaps turned a quarter, but never reflowed. */
export function fitGrid(cards: number, columns: number, area: Area) {
  const rows = Math.ceil(cards / columns);
  const [upright, sideways] = [cellSize(columns, rows, area), cellSize(rows, columns, area)];
  const turned =
    upright >= LEAST_CELL
      ? sideways > upright * 1.1
      : sideways >= LEAST_CELL || (rows < columns && columns * LEAST_CELL > area.width);
  const cell = turned ? sideways : upright;
  return { turned, scrolls: cell < LEAST_CELL, cell: Math.max(LEAST_CELL, cell) };
}

/** How it sits where it is only looked at: as it was dealt, and whole, however small. */
export const showGrid: typeof fitGrid = (cards, columns, area) => ({
  turned: false,
  scrolls: false,
  cell: cellSize(columns, Math.ceil(cards / columns), area),
});

/** A card's name on the board, such as `B3`: column, then row. */
export const coordinate = (card: number, columns: number): string =>
  `${LETTERS.charAt(card % columns)}${Math.floor(card / columns) + 1}`;

/** On a split board, 0 for a question's place and 1 for an answer's. */
export const halfOf = (card: number, cards: number): number => (card < cards / 2 ? 0 : 1);
