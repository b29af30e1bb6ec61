import type { LocalStore } from './database.ts';

/** All pages on disk may share one localStorage. */
const PREFIX = 'flipside/';

function attempt<Result>(act: () => Result, otherwise: Result): Result {
  try {
    return act();
  } catch {
    return otherwise;
  }
}

/** The browser's localStorage, without its exceptions. */
export const browserLocalStore: LocalStore = {
  get: (key) => attempt(() => localStorage.getItem(PREFIX + key), null),

  set: (key, text) =>
    attempt(() => {
      if (text === null) localStorage.removeItem(PREFIX + key);
      else localStorage.setItem(PREFIX + key, text);
      return true;
    }, false),

  keysUnder: (prefix) =>
    attempt(() => Object.keys(localStorage), [])
      .filter((key) => key.startsWith(PREFIX + prefix))
      .map((key) => key.slice(PREFIX.length)),

  watch(key, listener, signal) {
    const forward = (event: StorageEvent) => {
      if (event.key === PREFIX + key && event.newValue !== null) listener(event.newValue);
    };
    addEventListener('storage', forward, { signal });
  },
};
