import type { Clock } from '../common/clock.ts';

/** Counts the ms of play, which stand still while nobody is looking. */
export function stopwatch({ ticks }: Clock, from: number) {
  let banked = from;
  let since: number | null = ticks();
  return {
    read: () => Math.round(banked + (since === null ? 0 : ticks() - since)),
    set(ms: number, running: boolean) {
      banked = ms;
      since = running ? ticks() : null;
    },
  };
}
