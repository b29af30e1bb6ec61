import { digest } from '../game/random.ts';
import type { Records } from './database.ts';

// A copy of a game or deck that differs from the stored one is kept beside it, as a fork.

const STEM = 64;

/** What an id has in common with all its forks. */
export const originalOf = (id: string): string => id.slice(0, STEM).replace(/~.*/, '');

/** The stored ids of an original and all its forks. */
export async function familyOf(records: Records, folder: string, id: string): Promise<string[]> {
  const keys = await records.keysUnder(folder + originalOf(id));
  return keys
    .map((key) => key.slice(folder.length))
    .filter((other) => originalOf(other) === originalOf(id));
}

/** The id itself if it is free, or else one that is, made from the copy's content. */
export function freeId(id: string, taken: string[], content: string): string {
  if (!taken.includes(id)) return id;
  return freeId(`${originalOf(id)}~${(digest(id + content) >>> 0).toString(36)}`, taken, content);
}
