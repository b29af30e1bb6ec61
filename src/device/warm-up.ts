// Two services stall Chromium for several frames when they are first used, which would be at a
// flip. Both can be started from the side instead.

let isWarm = false;

export function warmUp() {
  if (isWarm) return;
  isWarm = true;
  // The list of locales behind `Intl` is shared by all threads.
  const script = new Blob(['new Intl.NumberFormat(); postMessage(0); close()'], {
    type: 'text/javascript',
  });
  const address = URL.createObjectURL(script);
  new Worker(address).onmessage = () => URL.revokeObjectURL(address);
  // This starts the audio process. The answer is not used.
  if ('mediaDevices' in navigator) navigator.mediaDevices.enumerateDevices().catch(() => null);
}
