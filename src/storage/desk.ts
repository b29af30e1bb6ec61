import { isFurther, type Attempt } from '../homework/attempt.ts';
import type { Homework } from '../homework/homework.ts';
import type { Transaction } from './database.ts';
import { ATTEMPT } from './documents/attempt.ts';
import { readStored, readText, type Stores } from './stores.ts';

/** Where a pupil's attempt is kept. It is apart from their own games and lists. */
export interface Desk {
  /** On a learning platform, which also takes the result: the name that it has for the pupil. */
  learner: string | null;
  load: () => Attempt | undefined;
  /** False if it could not be kept. */
  save: (attempt: Attempt) => boolean | Promise<boolean>;
  clear: () => unknown;
  /** Calls back whenever another tab has saved. */
  watch: (listener: () => void, signal: AbortSignal) => void;
}

/** The device's own desk. As with a game, only the database's copy is sure to outlive a killed browser. */
export async function openDesk(
  { database, local }: Pick<Stores, 'database' | 'local'>,
  { id }: Homework,
): Promise<Desk> {
  const key = ATTEMPT.folder + id;
  const load = () => readText(ATTEMPT, local.get(key));
  const write = (work: Transaction<void>) => database.write(work).catch(() => null);

  const record = await database.read((records) => records.get(key)).catch(() => undefined);
  const [stored, mirrored] = [readStored(ATTEMPT, record), load()];
  if (stored && !(mirrored && isFurther(mirrored, stored))) local.set(key, JSON.stringify(stored));

  return {
    learner: null,
    load,
    async save(attempt) {
      const isKept = local.set(key, JSON.stringify(attempt));
      await write((records) => records.put(key, attempt));
      return isKept;
    },
    async clear() {
      await write((records) => records.remove(key));
      local.set(key, null);
    },
    watch: (listener, signal) => local.watch(key, listener, signal),
  };
}
