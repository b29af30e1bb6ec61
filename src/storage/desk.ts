import type { Attempt } from '../homework/attempt.ts';
import type { Homework } from '../homework/homework.ts';
import type { LocalStore } from './database.ts';
import { ATTEMPT } from './documents/attempt.ts';
import { readText } from './stores.ts';

/** Where a pupil's attempt is kept. It is apart from their own games and lists. */
export interface Desk {
  /** On a learning platform, which also takes the result: the name that it has for the pupil. */
  learner: string | null;
  load: () => Attempt | undefined;
  /** False if it could not be kept. */
  save: (attempt: Attempt) => boolean;
  clear: () => void;
  /** Calls back whenever another tab has saved. */
  watch: (listener: () => void, signal: AbortSignal) => void;
}

export function localDesk(local: LocalStore, { id }: Homework): Desk {
  const key = ATTEMPT.folder + id;
  return {
    learner: null,
    load: () => readText(ATTEMPT, local.get(key)),
    save: (attempt) => local.set(key, JSON.stringify(attempt)),
    clear: () => local.set(key, null),
    watch: (listener, signal) => local.watch(key, listener, signal),
  };
}
