/** Starts a worker from its script's text, the only way that a page on disk can. */
export function startWorker(script: string) {
  const address = URL.createObjectURL(new Blob([script], { type: 'text/javascript' }));
  const worker = new Worker(address);
  function stop() {
    worker.terminate();
    URL.revokeObjectURL(address);
  }
  return { worker, stop };
}
