/** A clock for tables that moves only when told to. */
export function manualClock(now = 1_800_000_000_000) {
  const timers = new Set();
  let skew = 0;
  const settle = () => new Promise((resolve) => setImmediate(resolve));
  return {
    timers,
    now: () => now + skew,
    ticks: () => now,
    /** Moves the date alone, as a user can. */
    setDate: (ms) => (skew += ms),
    after(ms, act) {
      const timer = { due: now + ms, act };
      timers.add(timer);
      return () => timers.delete(timer);
    },
    async advance(ms) {
      const end = now + ms;
      for (;;) {
        await settle();
        const [next] = [...timers].filter(({ due }) => due <= end).sort((a, b) => a.due - b.due);
        if (!next) break;
        timers.delete(next);
        now = Math.max(now, next.due);
        next.act();
      }
      now = end;
    },
  };
}
