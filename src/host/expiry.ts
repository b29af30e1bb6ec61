import type { Clock } from '../common/clock.ts';
import type { Limits } from './limits.ts';

export interface ExpiryParts {
  clock: Clock;
  limits: Limits;
  /** Stores the count, so that it goes on after a restart. */
  note: (idle: number) => void;
  expire: () => void;
}

/** Counts the time for which a room is empty. It never asks the date, which may be wrong. */
export function createExpiry(from: number, { clock, limits, note, expire }: ExpiryParts) {
  let idle = from;
  let cancel: (() => void) | undefined;

  function count() {
    const step = Math.max(0, Math.min(limits.idleStep, limits.idle - idle));
    cancel = clock.after(step, () => {
      idle += step;
      if (idle >= limits.idle) return expire();
      note(idle);
      count();
    });
  }

  count();
  return {
    setEmpty(isEmpty: boolean) {
      cancel?.();
      if (isEmpty) count();
      else if (idle > 0) note((idle = 0));
    },
    stop: () => cancel?.(),
  };
}
