/** Whether motion is unwanted, by the system's setting or by ours. */
export const prefersStill = (): boolean =>
  document.documentElement.hasAttribute('data-still') ||
  matchMedia('(prefers-reduced-motion)').matches;
