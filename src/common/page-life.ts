// When the page paints, and when it can be seen.

const FRAME = 16;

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
