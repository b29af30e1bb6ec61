import type { Area } from '../../game/grid.ts';

/** The room that play.css will leave for the board. Measuring it would cost a second layout. */
export function boardArea(seats: number): Area {
  const em = Math.max(16, 0.019 * Math.min(innerWidth, innerHeight));
  if (innerWidth > innerHeight) {
    const side = Math.max(152, Math.min(0.19 * innerWidth, 17 * em));
    return { width: innerWidth - side - 1.2 * em, height: innerHeight - 0.7 * em };
  }
  return { width: innerWidth - 0.7 * em, height: innerHeight - (seats > 4 ? 12.2 : 8.3) * em };
}
