import * as v from 'valibot';
import type { Roster } from '../people/person.ts';
import { mergeLearners, Progress } from '../people/progress.ts';
import type { Records } from './database.ts';
import { PROGRESS } from './documents/progress.ts';
import type { DeviceStorage } from './storage.ts';
import { orIfUnread, slotOf } from './stores.ts';

/** Adds to what is stored of a deck. */
export async function mergeProgress(records: Records, roster: Roster, added: Progress) {
  const { key, stored } = await slotOf(records, PROGRESS, PROGRESS.folder + added.deck);
  records.put(key, {
    ...added,
    learners: mergeLearners(roster, [...(stored?.learners ?? []), ...added.learners]),
  });
}

export const keepProgress = ({ stores, people, unsaved }: DeviceStorage, progress: Progress) =>
  unsaved.insist(progress, () =>
    stores.database.write((records) => mergeProgress(records, people.get(), progress)),
  );

/** What storage has turned down so far. */
export const unsavedProgress = ({ unsaved }: DeviceStorage): Progress[] =>
  unsaved.all().filter((work) => v.is(Progress, work));

/** Everyone who has practised any of these decks. */
export async function learnersIn(storage: DeviceStorage, decks: string[]) {
  const { database, report } = storage.stores;
  const newer = unsavedProgress(storage).filter(({ deck }) => decks.includes(deck));
  const slots = await database
    .read((records) =>
      Promise.all(decks.map((deck) => slotOf(records, PROGRESS, PROGRESS.folder + deck, report))),
    )
    .catch(orIfUnread(report, []));
  const all = [...slots.map(({ stored }) => stored), ...newer];
  return mergeLearners(
    storage.people.get(),
    all.flatMap((progress) => progress?.learners ?? []),
  );
}
