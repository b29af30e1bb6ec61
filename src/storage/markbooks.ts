import type { Failure } from '../common/failure.ts';
import type { MediaSet } from '../decks/media.ts';
import { MAX_RESULTS, withoutResult, withResults, type Markbook } from '../homework/markbook.ts';
import type { Result } from '../homework/result.ts';
import type { Records, Transaction } from './database.ts';
import { MARKBOOK } from './documents/homework.ts';
import { putMedia } from './media.ts';
import type { DeviceStorage } from './storage.ts';
import { orIfUnread, readStored, slotOf, type Report } from './stores.ts';

const keyOf = ({ homework }: Markbook) => MARKBOOK.folder + homework.id;

/** Every stored markbook, with `undefined` for each that cannot be read. */
export const readMarkbooks = async (records: Records, report?: Report) =>
  (await records.under(MARKBOOK.folder)).map((stored) => readStored(MARKBOOK, stored, report));

/** Adds a markbook, or its results to the stored one. */
export async function mergeMarkbook(records: Records, book: Markbook, media: MediaSet) {
  const { key, stored } = await slotOf(records, MARKBOOK, keyOf(book));
  await putMedia(records, MARKBOOK.media(book), media);
  records.put(key, withResults(stored ?? book, book.results));
}

export function openMarkbooks({ stores: { database, report, askToKeep }, media }: DeviceStorage) {
  const write = (work: Transaction<void>): Promise<Failure<'not-stored'> | null> =>
    database.write(work).then(
      () => null,
      () => ({ cause: 'not-stored' }),
    );

  /** Replaces the stored copy, as another tab may have left it, or with `null` deletes it. */
  const change = (book: Markbook, edit: (stored: Markbook) => Markbook | null) =>
    write(async (records) => {
      for (const key of await records.keysUnder(keyOf(book))) {
        const stored = readStored(MARKBOOK, await records.get(key));
        const next = stored && edit(stored);
        if (next) records.put(key, next);
        else if (stored) records.remove(key);
      }
    });

  return {
    /** The latest first. */
    async list(): Promise<Markbook[]> {
      const all = await database
        .read((records) => readMarkbooks(records, report))
        .catch(orIfUnread(report, []));
      return all.flatMap((book) => book ?? []).sort((one, other) => other.set - one.set);
    },

    /** Stores a markbook beside what is known of it. `held` is media that the device may lack. */
    async keep(book: Markbook, held: MediaSet = {}) {
      if (book.results.length > MAX_RESULTS) return { cause: 'too-many-results' } as const;
      askToKeep();
      return write((records) => mergeMarkbook(records, book, held));
    },

    removeResult: (book: Markbook, result: Result) =>
      change(book, (stored) => withoutResult(stored, result)),

    async remove(book: Markbook) {
      const failure = await change(book, () => null);
      await media.cleanUp();
      return failure;
    },
  };
}
export type Markbooks = ReturnType<typeof openMarkbooks>;
