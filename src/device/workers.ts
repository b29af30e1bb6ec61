const addresses = new Map<string, string>();

/** Starts a worker from its script's text, the only way that a page on disk can. */
export function startWorker(script: string): Worker {
  const address =
    addresses.get(script) ?? URL.createObjectURL(new Blob([script], { type: 'text/javascript' }));
  addresses.set(script, address);
  return new Worker(address);
}
