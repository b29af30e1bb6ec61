// Small favours from the device. A page on disk or on plain HTTP lacks some, and does without.

const FRAME = 16;

export const fromDisk = (): boolean => location.protocol === 'file:';

/** Runs a frame after the next one: for work that must not delay what is about to be shown. */
export function afterPaint(act: () => void) {
  requestAnimationFrame(() => setTimeout(act, FRAME));
}

/** Calls `begin` now if the page is in that state, and each time it enters it. */
export function whilePageIs(
  state: DocumentVisibilityState,
  begin: () => () => void,
  signal: AbortSignal,
) {
  let end: (() => void) | undefined;
  const update = () => {
    end?.();
    end = document.visibilityState === state && !signal.aborted ? begin() : undefined;
  };
  document.addEventListener('visibilitychange', update, { signal });
  signal.addEventListener('abort', update);
  update();
}

export function keepAwake(signal: AbortSignal) {
  if (!('wakeLock' in navigator)) return;
  const lock = () => {
    const request = navigator.wakeLock.request().catch(() => null);
    return () => void request.then((sentinel) => sentinel?.release());
  };
  whilePageIs('visible', lock, signal);
}

/** Asks the browser not to clear our storage when it runs short. Firefox asks the user. */
export function askToKeepStorage() {
  if ('storage' in navigator) navigator.storage.persist().catch(() => null);
}
