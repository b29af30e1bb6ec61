import { isFurther, type Attempt } from '../homework/attempt.ts';
import type { Homework } from '../homework/homework.ts';
import type { Transaction } from './database.ts';
import { ATTEMPT } from './documents/attempt.ts';
import { readStored, readStoredText, type Stores } from './stores.ts';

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
  let unmirrored: Attempt | undefined; // the latest, if the local store has turned it down
  const load = () => unmirrored ?? readStoredText(ATTEMPT, local.get(key));
  const write = (work: Transaction<void>) =>
    database.write(work).then(
      () => true,
      () => false,
    );

  function mirror(attempt: Attempt) {
    unmirrored = local.set(key, JSON.stringify(attempt)) ? undefined : attempt;
    return !unmirrored;
  }

  const record = await database.read((records) => records.get(key)).catch(() => undefined);
  const [stored, mirrored] = [readStored(ATTEMPT, record), load()];
  if (stored && !(mirrored && isFurther(mirrored, stored))) mirror(stored);

  return {
    learner: null,
    load,
    async save(attempt) {
      const isMirrored = mirror(attempt);
      return (await write((records) => records.put(key, attempt))) || isMirrored;
    },
    async clear() {
      await write((records) => records.remove(key));
      local.set(key, null);
      unmirrored = undefined;
    },
    watch: (listener, signal) => local.watch(key, listener, signal),
  };
}
