import { createStore, promisifyRequest } from 'idb-keyval';
import type { Database, Records, Transaction } from './database.ts';

/** What a connection says once it is closed or lost. Safari gives no other notice. */
const DISCONNECTED = ['InvalidStateError', 'UnknownError'];

const within = (prefix: string) => IDBKeyRange.bound(prefix, `${prefix}\uffff`);

const recordsOf = (objects: IDBObjectStore): Records => ({
  get: (key) => promisifyRequest(objects.get(key)),
  has: async (key) => (await promisifyRequest(objects.count(key))) > 0,
  under: (prefix) => promisifyRequest(objects.getAll(within(prefix))),
  keysUnder: async (prefix) =>
    (await promisifyRequest(objects.getAllKeys(within(prefix)))) as string[],
  put: (key, value) => void objects.put(value, key),
  remove: (key) => void objects.delete(key),
  removeUnder: (prefix) => void objects.delete(within(prefix)),
});

async function commit<Result>(objects: IDBObjectStore, work: Transaction<Result>) {
  const { transaction } = objects;
  const done = promisifyRequest(transaction);
  async function attempt() {
    try {
      return await work(recordsOf(objects));
    } catch (error) {
      transaction.abort();
      throw error;
    }
  }
  const [result] = await Promise.all([attempt(), done]);
  return result;
}

/**
 * WebKit freezes a page that is kept for Back with its transactions open, and every later page then
 * waits for them for good. So they are given up, and the next ones wait until the page is back.
 */
function releaseWhenLeft() {
  const open = new Set<IDBTransaction>();
  let away: Promise<unknown> | undefined;
  addEventListener('pagehide', ({ persisted }) => {
    if (!persisted) return;
    away = new Promise((back) => addEventListener('pageshow', back, { once: true }));
    for (const transaction of open) {
      try {
        transaction.abort();
      } catch {
        // It is already being committed, which needs no script.
      }
    }
  });
  return {
    returned: () => away,
    track(transaction: IDBTransaction) {
      open.add(transaction);
      for (const end of ['complete', 'abort']) {
        transaction.addEventListener(end, () => open.delete(transaction));
      }
    },
  };
}

/** The browser's database. One object store holds everything, so any change is one transaction. */
export function openIndexedDb(): Database {
  const connect = () => createStore('flipside', 'records');
  let store = connect();
  const { returned, track } = releaseWhenLeft();

  async function run<Result>(
    mode: IDBTransactionMode,
    work: (objects: IDBObjectStore) => Result | Promise<Result>,
  ): Promise<Result> {
    function use(objects: IDBObjectStore) {
      track(objects.transaction);
      return work(objects);
    }
    await returned();
    const tried = store;
    try {
      return await tried(mode, use);
    } catch (error) {
      if (!(error instanceof DOMException && DISCONNECTED.includes(error.name))) throw error;
      if (store === tried) store = connect();
      return store(mode, use);
    }
  }

  return {
    read: (work) => run('readonly', (objects) => work(recordsOf(objects))),
    write: (work) => run('readwrite', (objects) => commit(objects, work)),
  };
}
