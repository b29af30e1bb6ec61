import { mediaKey } from '../../src/decks/media-key.ts';
import { memoryDatabase, memoryLocalStores } from '../../src/storage/in-memory.ts';
import { openStorage } from '../../src/storage/storage.ts';
import { manualClock } from './clock.js';

export const settle = () => new Promise(setImmediate);

/** A picture as a set of one, with its key. */
export function photo(name) {
  const { buffer: bytes } = new TextEncoder().encode(name);
  return [mediaKey(bytes), { [mediaKey(bytes)]: { type: 'image/png', bytes } }];
}

/**
 * One browser's stores. `broken` names what fails: `write`, `read` or `local`. While `slow`,
 * transactions wait in `waiting`, each tab's in order, until a spec lets them through.
 */
export function newDevice() {
  const database = memoryDatabase();
  const openLocal = memoryLocalStores();
  const device = { broken: new Set(), slow: false, clock: manualClock() };

  device.keys = (prefix = '') => database.read((records) => records.keysUnder(prefix));
  device.get = (key) => database.read((records) => records.get(key));
  device.put = (key, value) => database.write((records) => records.put(key, value));
  device.local = openLocal();

  device.openTab = () => {
    const [local, news, waiting] = [openLocal(), [], []];
    let isClosed = false;
    const run = (mode) => async (work) => {
      if (device.slow) await new Promise((go) => waiting.push(go));
      if (isClosed) return new Promise(() => undefined);
      if (device.broken.has(mode) || device.broken.has('read')) throw new Error('Refused');
      const result = await database[mode](work);
      if (device.slow) await new Promise((go) => waiting.unshift(go));
      return isClosed ? new Promise(() => undefined) : result;
    };
    const set = (key, text) =>
      !isClosed && (text === null || !device.broken.has('local')) && local.set(key, text);
    const storage = openStorage({
      database: { read: run('read'), write: run('write') },
      local: { ...local, set },
      clock: device.clock,
      report: ({ cause }) => news.push(cause),
      askToKeep: () => (storage.isProtected = true),
    });
    storage.unsaved.watch((isAllSaved) => (storage.isAllSaved = isAllSaved));
    return Object.assign(storage, { news, waiting, close: () => (isClosed = true) });
  };
  return device;
}

// Loading a part takes real time, in which the order of a spec's steps would be left to chance.
const first = newDevice().openTab();
await Promise.all([first.media.cleanUp(), first.decks.create('first')]);
