import type { Area } from '../../game/grid.ts';

/** The room that play.css will leave for the board. Measuring it would cost a second layout. */
export function boardArea(seats: number): Area {
  const em = Math.max(16, 0.021 * Math.min(innerWidth, innerHeight));
  if (innerWidth > innerHeight) {
    const side = seats > 1 ? Math.max(11 * em, Math.min(0.21 * innerWidth, 17 * em)) : 2.75 * em;
    return { width: innerWidth - side - 1.4 * em, height: innerHeight - 0.9 * em };
  }
  const seatRows = seats > 4 ? 2 : seats > 1 ? 1 : 0;
  return { width: innerWidth - 0.9 * em, height: innerHeight - (4.4 + 3.4 * seatRows) * em };
}
