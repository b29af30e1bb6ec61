/** Those who want to hear of something, each until its signal aborts. */
export function createListeners<News extends unknown[] = []>() {
  const listeners = new Set<(...news: News) => void>();
  return {
    add(listener: (...news: News) => void, signal?: AbortSignal) {
      if (!signal?.aborted) listeners.add(listener);
      signal?.addEventListener('abort', () => listeners.delete(listener));
    },
    tell(...news: News) {
      for (const listener of listeners) listener(...news);
    },
  };
}
