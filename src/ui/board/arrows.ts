import { at } from '../../common/list.ts';
import { cellOf, rowsOf } from '../../game/grid.ts';
import type { View } from '../../game/view.ts';
import type { Board } from './board.ts';

/** The keys that move the focus across a board. They follow the screen, also when it has turned. */
export function boardArrows({ cursor, turned, cardAt }: Board, view: () => View) {
  /** Moves by columns and rows, as far as there are cards. */
  function step(across: number, down: number) {
    const { column, row } = cellOf(view(), cursor());
    const cards = rowsOf(view())[row + down];
    if (cards) cardAt(at(cards, Math.max(0, Math.min(cards.length - 1, column + across))))?.focus();
  }

  const arrow = (x: number, y: number) => () => (turned() ? step(y, -x) : step(x, y));
  return {
    ArrowLeft: arrow(-1, 0),
    ArrowRight: arrow(1, 0),
    ArrowUp: arrow(0, -1),
    ArrowDown: arrow(0, 1),
    Home: () => step(-Infinity, 0),
    End: () => step(Infinity, 0),
  };
}
