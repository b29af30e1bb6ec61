import { whilePageIs } from '../common/page-life.ts';

/** Keeps the screen on until the signal aborts. A page on plain HTTP does without. */
export function keepAwake(signal: AbortSignal) {
  if (!('wakeLock' in navigator)) return;
  const lock = () => {
    const request = navigator.wakeLock.request().catch(() => null);
    return () => void request.then((sentinel) => sentinel?.release());
  };
  whilePageIs('visible', lock, signal);
}
