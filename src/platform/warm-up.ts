// Two services stall Chromium for several frames when they are first used, which would be at a
// flip. Both can be started from the side instead.

let isWarm = false;

export function warmUp() {
  if (isWarm) return;
  isWarm = true;
  // The list of locales behind `Intl` is shared by all threads.
  const script = new Blob(['new Intl.NumberFormat(); close()'], { type: 'text/javascript' });
  new Worker(URL.createObjectURL(script));
  // This starts the audio process. The answer is not used.
  if ('mediaDevices' in navigator) navigator.mediaDevices.enumerateDevices().catch(() => null);
}
