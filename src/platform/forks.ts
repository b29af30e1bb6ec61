import { digest } from '../game/random.ts';

// A copy of a game or deck that differs from the stored one is kept beside it, as a fork.

const STEM = 64;

/** The id follows from the content, so merging the same copy twice adds nothing. */
export const forkId = (id: string, content: string): string =>
  `${id.slice(0, STEM)}~${(digest(id + content) >>> 0).toString(36)}`;

/** What an id has in common with all its forks. */
export const originalOf = (id: string): string => id.slice(0, STEM).replace(/~.*/, '');
