import type { Clock } from '../common/clock.ts';
import { createListeners } from '../common/listeners.ts';

const RETRY = 2000;

/** Work that storage turned down. Each piece is tried again until it is saved. */
export function createUnsaved(clock: Clock) {
  const retries = new Map<unknown, () => unknown>();
  const listeners = createListeners<[isAllSaved: boolean]>();
  let isRetrying = false;

  async function retry() {
    await Promise.all([...retries.values()].map((save) => save()));
  }

  function keepRetrying() {
    isRetrying = retries.size > 0;
    if (isRetrying) clock.after(RETRY, () => void retry().then(keepRetrying));
  }

  /** `save` tries again, and clears the mark if that works. */
  function mark(work: unknown, save: () => unknown) {
    const isNew = !retries.has(work);
    retries.set(work, save);
    if (isNew) listeners.tell(false);
    if (!isRetrying) keepRetrying();
  }

  function clear(work: unknown) {
    if (retries.delete(work)) listeners.tell(retries.size === 0);
  }

  /** Writes now, and for as long as that is rejected, again. */
  const insist = (work: unknown, write: () => Promise<unknown>): Promise<void> =>
    write().then(
      () => clear(work),
      () => mark(work, () => insist(work, write)),
    );

  return {
    mark,
    clear,
    insist,
    all: () => [...retries.keys()],
    has: (work: unknown) => retries.has(work),
    retry,
    /** Calls back whenever a piece of work is turned down, or saved at last. */
    watch: listeners.add,
  };
}
export type Unsaved = ReturnType<typeof createUnsaved>;
