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

/** The browser's database. One object store holds everything, so any change is one transaction. */
export function openIndexedDb(): Database {
  const connect = () => createStore('flipside', 'records');
  let store = connect();

  async function run<Result>(
    mode: IDBTransactionMode,
    use: (objects: IDBObjectStore) => Result | Promise<Result>,
  ): Promise<Result> {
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
