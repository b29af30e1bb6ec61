// When the page paints, when its pictures are there, and when it can be seen.

const FRAME = 16;

/** A hidden page paints nothing, so this many ms count as a frame. */
const UNSEEN_FRAME = 200;

/** Runs a frame after the next one: for work that must not delay what is about to be shown. */
export function afterPaint(act: () => void) {
  requestAnimationFrame(() => setTimeout(act, FRAME));
}

/** Lets callers go on a few at a time, with a frame painted before each lot. */
export function fewAtAFrame(most: number): () => Promise<void> {
  const waiting: (() => void)[] = [];
  async function release() {
    while (waiting.length > 0) {
      await new Promise<void>((resolve) => {
        afterPaint(resolve);
        setTimeout(resolve, UNSEEN_FRAME);
      });
      for (const goOn of waiting.splice(0, most)) goOn();
    }
  }
  return () => new Promise((goOn) => waiting.push(goOn) === 1 && void release());
}

/** Settles when a picture has come or failed, and tells which. It may not have its address yet. */
export const loads = (image: HTMLImageElement) =>
  new Promise<boolean>((resolve) => {
    if (image.naturalWidth > 0) resolve(true);
    image.addEventListener('load', () => resolve(true));
    image.addEventListener('error', () => resolve(false));
  });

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
