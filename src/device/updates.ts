import { fromDisk } from '../common/addresses.ts';
import { createListeners } from '../common/listeners.ts';

// The page's side of the service worker, which keeps a copy of the site on the device.

/** How the copy is getting on. A page from disk, or over plain HTTP, has none. */
export type CopyState = 'copying' | 'stalled' | 'ready';

const RETRY = { first: 2000, growth: 1.5, most: 60_000 };

const isHosted = 'serviceWorker' in navigator && !fromDisk();
const listeners = createListeners<[CopyState]>();
let state: CopyState | undefined;

/** Calls the listener with the state, once it is known and at each change. */
export function watchCopy(listener: (state: CopyState) => void, signal?: AbortSignal) {
  listeners.add(listener, signal);
  if (state) listener(state);
}

/** Keeps trying until the whole site is on the device. Any update is fetched in the background. */
export function keepOffline(note: (lack: CopyState | null) => void) {
  if (!isHosted) return;
  watchCopy((now) => note(now === 'ready' ? null : now));
  const { serviceWorker } = navigator;
  let retry: ReturnType<typeof setTimeout> | undefined;

  async function ask(wait = RETRY.first) {
    clearTimeout(retry);
    if (state === 'ready') return;
    retry = setTimeout(() => void ask(Math.min(RETRY.most, wait * RETRY.growth)), wait);
    const registration = await serviceWorker.register('sw.js').catch(() => undefined);
    const used = performance.getEntriesByType('resource').map(({ name }) => name);
    registration?.active?.postMessage(used);
  }

  serviceWorker.onmessage = ({ data }: MessageEvent<CopyState>) => {
    const isRetry = state === 'stalled' && data === 'copying';
    if (data !== state && !isRetry) listeners.tell((state = data));
  };
  serviceWorker.addEventListener('controllerchange', () => void ask());
  addEventListener('online', () => void ask());
  void ask();
}

/** Switches to a waiting update, unless the screen is left first. Never call it during a game. */
export async function applyUpdate(signal: AbortSignal) {
  if (!isHosted) return;
  const { serviceWorker } = navigator;
  const registration = await serviceWorker.getRegistration().catch(() => undefined);
  if (!registration?.waiting || !serviceWorker.controller || signal.aborted) return;
  serviceWorker.addEventListener('controllerchange', () => location.reload());
  registration.waiting.postMessage('take over');
}
