/** Time, as it is handed to whatever needs it. */
export interface Clock {
  /** The date, in ms since 1970. Users can set it, so it never measures anything. */
  now: () => number;
  /** Ms from some moment. It only ever goes forwards. */
  ticks: () => number;
  /** Returns a way to cancel. */
  after: (ms: number, act: () => void) => () => void;
}

export const systemClock: Clock = {
  now: () => Date.now(),
  ticks: () => performance.now(),
  after(ms, act) {
    const timer = setTimeout(act, ms);
    return () => clearTimeout(timer);
  },
};
