import { createListeners } from '../common/listeners.ts';
import { createQueue } from '../common/queue.ts';
import type { Database, LocalStore, Records, Transaction } from './database.ts';

// Twins of the browser's two stores, which keep everything in memory.

const keysIn = (values: Map<string, unknown>, prefix: string) =>
  [...values.keys()].filter((key) => key.startsWith(prefix)).sort();

const recordsOf = (values: Map<string, unknown>): Records => ({
  get: (key) => Promise.resolve(structuredClone(values.get(key))),
  has: (key) => Promise.resolve(values.has(key)),
  under: (prefix) =>
    Promise.resolve(keysIn(values, prefix).map((key) => structuredClone(values.get(key)))),
  keysUnder: (prefix) => Promise.resolve(keysIn(values, prefix)),
  put: (key, value) => void values.set(key, structuredClone(value)),
  remove: (key) => void values.delete(key),
  removeUnder: (prefix) => keysIn(values, prefix).forEach((key) => values.delete(key)),
});

export function memoryDatabase(): Database {
  const enqueue = createQueue();
  let values = new Map<string, unknown>();

  async function commit<Result>(work: Transaction<Result>) {
    const changed = new Map(values);
    const result = await work(recordsOf(changed));
    values = changed;
    return result;
  }

  return {
    read: (work) => enqueue(() => work(recordsOf(new Map(values)))),
    write: (work) => enqueue(() => commit(work)),
  };
}

/** Gives a way to open one local store as any number of tabs see it. */
export function memoryLocalStores(): () => LocalStore {
  const texts = new Map<string, string>();
  const writes = createListeners<[writer: LocalStore, key: string, text: string]>();
  return () => {
    const tab: LocalStore = {
      get: (key) => texts.get(key) ?? null,
      set(key, text) {
        if (text === null) texts.delete(key);
        else texts.set(key, text);
        if (text !== null) queueMicrotask(() => writes.tell(tab, key, text));
        return true;
      },
      keysUnder: (prefix) => keysIn(texts, prefix),
      watch: (wanted, listener, signal) =>
        writes.add((writer, key, text) => {
          if (writer !== tab && key === wanted) listener(text);
        }, signal),
    };
    return tab;
  };
}
