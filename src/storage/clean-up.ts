import { PAIRS_FOLDER } from './documents/deck.ts';
import { EDITS } from './documents/edits.ts';
import { GAME } from './documents/game.ts';
import { MARKBOOK } from './documents/homework.ts';
import { MEDIA_FOLDER } from './documents/media.ts';
import { PEOPLE } from './documents/people.ts';
import type { Stores } from './stores.ts';

/** Deletes media that nothing names. Records are searched as text, so unreadable ones count. */
export const cleanUp = ({ database, local }: Stores) =>
  database.write(async (records) => {
    const stored = await records.keysUnder(MEDIA_FOLDER);
    if (stored.length === 0) return;
    const users = [
      ...(await records.under(PAIRS_FOLDER)),
      ...(await records.under(MARKBOOK.folder)),
      ...(await records.under(GAME.folder)),
      ...[GAME, EDITS, PEOPLE].flatMap(({ folder }) => local.keysUnder(folder)).map(local.get),
    ];
    const used = new Set(users.flatMap((user) => JSON.stringify(user).match(/[\da-f]{64}/g) ?? []));
    for (const key of stored) if (!used.has(key.slice(MEDIA_FOLDER.length))) records.remove(key);
  });
