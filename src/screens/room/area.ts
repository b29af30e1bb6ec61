import type { Area } from '../../game/grid.ts';
import { boardArea } from '../../ui/board/area.ts';

/** The px that bar.css takes from the board, near enough for choosing a grid. */
const BAR = 72;

export function roomArea(seats: number): Area {
  const { width, height } = boardArea(seats);
  return { width, height: height - BAR };
}
