import type { Failure } from '../common/failure.ts';
import { continues } from '../game/replay.ts';
import type { Records } from './database.ts';
import { readDeck } from './deck-records.ts';
import { mediaIn, type Collection, type Documents } from './documents/collection.ts';
import { DECK } from './documents/deck.ts';
import { GAME } from './documents/game.ts';
import { PROGRESS } from './documents/progress.ts';
import { readMarkbooks } from './markbooks.ts';
import { unsavedProgress } from './progress.ts';
import type { DeviceStorage } from './storage.ts';
import { readStored } from './stores.ts';

/** What a file had to go without. The detail is how many. */
export type Gap = Failure<'lacks-storage' | 'lacks-documents' | 'lacks-media'>;

export interface Collected {
  collection: Collection;
  gaps: Gap[];
}

const gap = (cause: Gap['cause'], count: number): Gap[] =>
  count > 0 ? [{ cause, detail: String(count) }] : [];

/** Documents with their media, ready for a file. */
export async function withMedia(
  { media }: DeviceStorage,
  documents: Documents,
): Promise<Collected> {
  const keys = mediaIn(documents);
  const collection: Collection = { ...documents, media: await media.find(keys) };
  const missing = keys.filter((key) => !collection.media[key]);
  return { collection, gaps: gap('lacks-media', missing.length) };
}

/** Every document in the database, with `undefined` for each that cannot be read. */
async function readAll(records: Records) {
  const ids = (await records.keysUnder(DECK.folder)).map((key) => key.slice(DECK.folder.length));
  return {
    decks: await Promise.all(ids.map((id) => readDeck(records, id))),
    games: (await records.under(GAME.folder)).map((game) => readStored(GAME, game)),
    markbooks: await readMarkbooks(records),
    progress: (await records.under(PROGRESS.folder)).map((each) => readStored(PROGRESS, each)),
  };
}

/** Everything on the device, unsaved work too. Its settings bear the time at which it is made. */
export async function collectBackup(
  storage: DeviceStorage,
  now = storage.stores.clock.now(),
): Promise<Collected> {
  await storage.games.sweep();
  // Unsaved work is taken first, so a retry meanwhile cannot hide it from both looks.
  const [newGames, newDecks] = [storage.games.unsaved(), await storage.decks.unsaved()];
  const newProgress = unsavedProgress(storage);
  const stored = await storage.stores.database.read(readAll).catch(() => undefined);
  const games = stored?.games.filter((game) => game !== undefined) ?? [];
  const decks = stored?.decks.filter((deck) => deck !== undefined) ?? [];
  const unreadable = Object.values(stored ?? {})
    .flat()
    .filter((each) => !each);

  const { collection, gaps } = await withMedia(storage, {
    games: [
      ...games.filter(
        (game) => !newGames.some((own) => own.id === game.id && continues(own, game)),
      ),
      ...newGames,
    ],
    decks: [
      ...decks.filter((deck) => !newDecks.some(({ replaces }) => replaces(deck))),
      ...newDecks.map(({ deck }) => deck()),
    ],
    settings: { ...storage.settings.get(), backedUp: now },
    people: storage.people.get(),
    progress: [...(stored?.progress.filter((each) => each !== undefined) ?? []), ...newProgress],
    markbooks: stored?.markbooks.filter((book) => book !== undefined) ?? [],
  });
  const lost: Gap[] = stored
    ? gap('lacks-documents', unreadable.length)
    : [{ cause: 'lacks-storage' }];
  return { collection, gaps: [...lost, ...gaps] };
}
