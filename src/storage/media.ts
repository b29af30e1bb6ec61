import * as v from 'valibot';
import { once } from '../common/later.ts';
import { Media, type MediaSet } from '../decks/media.ts';
import type { Records } from './database.ts';
import { MEDIA_FOLDER } from './documents/media.ts';
import type { Stores } from './stores.ts';

// Any tab may clean up media that no stored document names. So whoever has a document open holds
// its media in memory, and every write puts back what the database lacks.

const cleaning = once(() => import('./clean-up.ts'));

/** Those of these pictures and sounds that the database has. */
export async function readMedia(records: Records, keys: string[]): Promise<MediaSet> {
  const items = await Promise.all(keys.map((key) => records.get(MEDIA_FOLDER + key)));
  return Object.fromEntries(
    keys.flatMap((key, index) => (v.is(Media, items[index]) ? [[key, items[index]]] : [])),
  );
}

/** Stores those of the keys that the database lacks. Answers with any that are not held either. */
export async function putMedia(records: Records, keys: string[], held: MediaSet) {
  const stored = await Promise.all(keys.map((key) => records.has(MEDIA_FOLDER + key)));
  const lacking = keys.filter((_, index) => !stored[index]);
  for (const key of lacking) if (held[key]) records.put(MEDIA_FOLDER + key, held[key]);
  return lacking.filter((key) => !held[key]);
}

export function openMedia(stores: Stores) {
  const { database } = stores;
  const held = new Map<string, WeakRef<Media>>();

  return {
    /** Lets these be found, stored or not, for as long as the caller keeps the result. */
    hold(media: MediaSet): MediaSet {
      const entries = Object.entries(media).map(([key, item]) => {
        const shared = held.get(key)?.deref();
        if (!shared) held.set(key, new WeakRef(item));
        return [key, shared ?? item] as const;
      });
      return Object.fromEntries(entries);
    },

    /** Those of these pictures and sounds that the device has. */
    async find(keys: string[]): Promise<MediaSet> {
      const found: MediaSet = {};
      for (const key of keys) {
        const item = held.get(key)?.deref();
        if (item) found[key] = item;
      }
      const others = keys.filter((key) => !found[key]);
      if (others.length === 0) return found;
      const stored = await database.read((records) => readMedia(records, others)).catch(() => ({}));
      return { ...found, ...stored };
    },

    /** If this fails, it is tried again at the next deletion. */
    cleanUp: () =>
      cleaning()
        .then(({ cleanUp }) => cleanUp(stores))
        .catch(() => undefined),
  };
}
export type MediaStore = ReturnType<typeof openMedia>;
