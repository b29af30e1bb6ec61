import * as v from 'valibot';
import { Roster } from '../people/person.ts';
import { combined, Progress } from '../people/progress.ts';
import type { Records } from './database.ts';
import { PROGRESS } from './documents/progress.ts';
import type { DeviceStorage } from './storage.ts';
import { lacking, slotOf } from './stores.ts';

/** Adds to what is stored of a deck. */
export async function mergeProgress(records: Records, roster: Roster, added: Progress) {
  const { key, stored } = await slotOf(records, PROGRESS, PROGRESS.folder + added.deck);
  records.put(key, {
    ...added,
    learners: combined(roster, [...(stored?.learners ?? []), ...added.learners]),
  });
}

export const keepProgress = ({ stores, people, unsaved }: DeviceStorage, progress: Progress) =>
  unsaved.insist(progress, () =>
    stores.database.write((records) => mergeProgress(records, people.get(), progress)),
  );

/** What storage has turned down so far. */
export const unsavedProgress = ({ unsaved }: DeviceStorage): Progress[] =>
  unsaved.all().filter((work) => v.is(Progress, work));

/** Everyone who has practised a deck. */
export async function learnersOf(storage: DeviceStorage, deck: string) {
  const { database, report } = storage.stores;
  const newer = unsavedProgress(storage).filter((progress) => progress.deck === deck);
  const slot = await database
    .read((records) => slotOf(records, PROGRESS, PROGRESS.folder + deck, report))
    .catch(lacking(report, undefined));
  const learners = [slot?.stored, ...newer].flatMap((progress) => progress?.learners ?? []);
  return combined(storage.people.get(), learners);
}
