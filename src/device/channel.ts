import { createQueue } from '../common/queue.ts';

// Recordings and speech take turns on one channel, so they never overlap.

/** Some devices never report the end of a sound, and a game waits for it. */
export const LONGEST = 60_000;

type Start = (done: () => void) => Promise<() => void>;

const enqueue = createQueue();

/**
 * Plays after what is waiting, unless the signal calls it off or cuts it short.
 * `start` calls back at the end, and returns a way to stop.
 */
export function playQueued(start: Start, longest: number, signal?: AbortSignal): Promise<void> {
  return enqueue(async () => {
    if (signal?.aborted) return;
    let done = (): void => undefined;
    const ended = new Promise<void>((resolve) => (done = resolve));
    const timer = setTimeout(done, longest);
    signal?.addEventListener('abort', done);
    const stop = await start(done);
    await ended;
    stop();
    clearTimeout(timer);
    signal?.removeEventListener('abort', done);
  });
}
