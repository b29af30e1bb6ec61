import { fromDisk } from '../common/addresses.ts';

const isHosted = 'serviceWorker' in navigator && !fromDisk();

/** Keeps the whole site on the device, and fetches any update in the background. */
export function keepOffline() {
  if (isHosted) navigator.serviceWorker.register('sw.js').catch(() => null);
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
