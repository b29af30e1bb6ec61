import * as v from 'valibot';
import { Media, type MediaSet } from '../decks/media.ts';
import type { Records } from './database.ts';
import { EDITS } from './documents/edits.ts';
import { GAME } from './documents/game.ts';
import { PEOPLE } from './documents/people.ts';
import type { Stores } from './stores.ts';

// Any tab may clean up media that no stored document names. So whoever has a document open holds
// its media in memory, and every write puts back what the database lacks.

const FOLDER = 'media/';

/** Those of these pictures and sounds that the database has. */
export async function readMedia(records: Records, keys: string[]): Promise<MediaSet> {
  const items = await Promise.all(keys.map((key) => records.get(FOLDER + key)));
  return Object.fromEntries(
    keys.flatMap((key, index) => (v.is(Media, items[index]) ? [[key, items[index]]] : [])),
  );
}

/** Stores those of the keys that the database lacks. Answers with any that are not held either. */
export async function putMedia(records: Records, keys: string[], held: MediaSet) {
  const stored = await Promise.all(keys.map((key) => records.has(FOLDER + key)));
  const lacking = keys.filter((_, index) => !stored[index]);
  for (const key of lacking) if (held[key]) records.put(FOLDER + key, held[key]);
  return lacking.filter((key) => !held[key]);
}

export function openMedia({ database, local }: Stores) {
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

    /** Deletes media that nothing names. Records are searched as text, so unreadable ones count. */
    cleanUp: () =>
      database
        .write(async (records) => {
          const stored = await records.keysUnder(FOLDER);
          if (stored.length === 0) return;
          const users = [
            ...(await records.under('pairs/')),
            ...(await records.under(GAME.folder)),
            ...[GAME, EDITS, PEOPLE]
              .flatMap(({ folder }) => local.keysUnder(folder))
              .map(local.get),
          ];
          const used = new Set(
            users.flatMap((user) => JSON.stringify(user).match(/[\da-f]{64}/g) ?? []),
          );
          for (const key of stored) if (!used.has(key.slice(FOLDER.length))) records.remove(key);
        })
        .catch(() => undefined), // it is tried again at the next deletion
  };
}
export type MediaStore = ReturnType<typeof openMedia>;
