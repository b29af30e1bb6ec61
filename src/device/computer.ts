import script from 'built:worker/computer';
import { createQueue } from '../common/queue.ts';
import type { View } from '../game/view.ts';
import { startWorker } from './workers.ts';

/** A worker that the browser kills says nothing, so a long silence counts as its death. */
const FIRST_PATIENCE = 3000;

/** The computer players of one game. They think in a worker, which is replaced if it dies. */
export function startComputer(signal: AbortSignal): (view: View) => Promise<number> {
  let running: ReturnType<typeof startWorker> | undefined;
  let patience = FIRST_PATIENCE;

  function dismiss() {
    running?.stop();
    running = undefined;
  }
  signal.addEventListener('abort', dismiss);

  function ask(view: View): Promise<number> {
    signal.throwIfAborted();
    const { worker } = (running ??= startWorker(script));
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => {
        patience *= 2; // it may only be slow to start
        fail();
      }, patience);
      function fail() {
        clearTimeout(timer);
        dismiss();
        reject(new Error('The computer did not answer'));
      }
      worker.onerror = fail;
      worker.onmessage = ({ data }: MessageEvent<number>) => {
        clearTimeout(timer);
        resolve(data);
      };
      worker.postMessage(view);
    });
  }

  // One question at a time, so that an answer is never taken for that of a later view.
  const enqueue = createQueue();
  return (view) => enqueue(() => ask(view));
}
