import { Roster } from '../people/person.ts';
import { combined, Progress } from '../people/progress.ts';
import type { Records } from './database.ts';
import { PROGRESS } from './documents/progress.ts';
import type { DeviceStorage } from './storage.ts';
import { lacking, readStored } from './stores.ts';

/** Adds to what is stored of a deck. A record that cannot be read is left alone. */
export async function mergeProgress(records: Records, roster: Roster, added: Progress) {
  const key = PROGRESS.folder + added.deck;
  const stored = await records.get(key);
  const earlier = readStored(PROGRESS, stored);
  if (stored !== undefined && !earlier) return;
  records.put(key, {
    ...added,
    learners: combined(roster, [...(earlier?.learners ?? []), ...added.learners]),
  });
}

export async function keepProgress(storage: DeviceStorage, progress: Progress) {
  const { stores, people, unsaved } = storage;
  try {
    await stores.database.write((records) => mergeProgress(records, people.get(), progress));
    unsaved.clear(progress);
  } catch {
    unsaved.mark(progress, () => keepProgress(storage, progress));
  }
}

/** Everyone who has practised a deck. */
export async function learnersOf(
  { stores: { database, report }, people }: DeviceStorage,
  deck: string,
) {
  const stored = await database
    .read((records) => records.get(PROGRESS.folder + deck))
    .catch(lacking(report, undefined));
  return combined(people.get(), readStored(PROGRESS, stored, report)?.learners ?? []);
}
