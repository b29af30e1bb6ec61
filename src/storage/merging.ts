import { isFailure, type Failure } from '../common/failure.ts';
import { at } from '../common/list.ts';
import { createQueue } from '../common/queue.ts';
import type { Deck } from '../decks/deck.ts';
import type { MediaSet } from '../decks/media.ts';
import { restorePeople } from '../people/editing.ts';
import { NOBODY } from '../people/person.ts';
import type { Records } from './database.ts';
import { contentOf, mergeDeck, putDeck } from './deck-records.ts';
import type { Collection } from './documents/collection.ts';
import { DECK } from './documents/deck.ts';
import { GAME } from './documents/game.ts';
import { PEOPLE } from './documents/people.ts';
import { deckIdFor, editionsOf } from './editions.ts';
import { freeId, originalOf } from './forks.ts';
import { mergeAmong } from './game-records.ts';
import { mergeMarkbook } from './markbooks.ts';
import { putMedia } from './media.ts';
import { mergeProgress } from './progress.ts';
import type { DeviceStorage } from './storage.ts';

/** Copies of one original may claim the same id, so they take turns. All others go at once. */
function mergeEach<Item extends { id: string }, Result>(
  items: Item[],
  merge: (item: Item) => Promise<Result>,
): Promise<Result[]> {
  const queues = new Map<string, ReturnType<typeof createQueue>>();
  return Promise.all(
    items.map((item) => {
      const enqueue = queues.get(originalOf(item.id)) ?? createQueue();
      queues.set(originalOf(item.id), enqueue);
      return enqueue(() => merge(item));
    }),
  );
}

/** For the id of a deck that arrives, the stored deck that it is to replace. */
export type Replacements = ReadonlyMap<string, string>;

/** A backup may hold thousands of games, so what is stored is looked up once for all. */
async function mergeGames(
  records: Records,
  { games, media }: Collection,
  storedAs: Map<string, string>,
) {
  const keys = games.length > 0 ? await records.keysUnder(GAME.folder) : [];
  const families = Map.groupBy(
    keys.map((key) => key.slice(GAME.folder.length)),
    originalOf,
  );
  const editions = new Map<string, Deck[]>();
  for (const id of new Set(games.map(({ deck }) => deck.id))) {
    if (!storedAs.has(id)) editions.set(id, await editionsOf(records, id));
  }
  return mergeEach(games, async (game) => {
    const id = storedAs.get(game.deck.id) ?? deckIdFor(editions.get(game.deck.id) ?? [], game);
    const family = families.get(originalOf(game.id)) ?? [];
    const stands = await mergeAmong(
      records,
      family,
      { ...game, deck: { ...game.deck, id } },
      media,
    );
    families.set(originalOf(game.id), [...new Set([...family, stands.id])]);
    return stands;
  });
}

async function mergeAll(records: Records, arrived: Collection, replacements: Replacements) {
  const { media } = arrived;
  const decks = await mergeEach(arrived.decks, async (deck) => {
    const id = replacements.get(deck.id);
    if (id === undefined) return mergeDeck(records, deck, media);
    await putMedia(records, DECK.media(deck), media);
    return { deck: putDeck(records, { ...deck, id }), isFork: false };
  });
  // A game or progress stays with the deck that it came with, under whatever id that is stored.
  const storedAs = new Map(arrived.decks.map(({ id }, index) => [id, at(decks, index).deck.id]));
  const games = await mergeGames(records, arrived, storedAs);
  for (const each of arrived.progress ?? []) {
    await mergeProgress(records, NOBODY, { ...each, deck: storedAs.get(each.deck) ?? each.deck });
  }
  for (const book of arrived.markbooks ?? []) await mergeMarkbook(records, book, media);
  await putMedia(records, PEOPLE.media(arrived.people ?? NOBODY), media);
  return { decks, games };
}

/** Stores all of it or none, beside what is there. Answers with the copies that now stand. */
export async function mergeCollection(
  storage: DeviceStorage,
  arrived: Collection,
  replacements: Replacements = new Map(),
): Promise<Collection | Failure<'not-stored'>> {
  const { settings, people, media } = arrived;
  const { database, report, askToKeep } = storage.stores;
  const merged = await database
    .write((records) => mergeAll(records, arrived, replacements))
    .catch(() => undefined);
  if (!merged) return { cause: 'not-stored' };
  askToKeep();
  if (merged.decks.some(({ isFork }) => isFork)) report({ cause: 'forked' });
  // Whatever differs from this device's last backup has been changed here since, on purpose.
  const { backedUp } = storage.settings.get();
  const isOutdated = backedUp > 0 && backedUp === settings?.backedUp;
  if (people) storage.people.change(restorePeople(people, isOutdated));
  if (settings && !isOutdated) storage.settings.restore(settings);
  return { games: merged.games, decks: merged.decks.map(({ deck }) => deck), media };
}

/** The same for what exists nowhere else. If storage turns it down, it is kept as unsaved work. */
export async function keepCollection(
  storage: DeviceStorage,
  arrived: Collection,
  replacements?: Replacements,
) {
  const merged = await mergeCollection(storage, arrived, replacements);
  if (!isFailure(merged)) return merged;
  const media = storage.media.hold(arrived.media);
  for (const game of arrived.games) storage.games.keepUnsaved(game, media);
  const decks = await Promise.all(arrived.decks.map((deck) => keepUnsaved(storage, deck, media)));
  return { ...arrived, decks };
}

async function keepUnsaved({ decks }: DeviceStorage, deck: Deck, media: MediaSet): Promise<Deck> {
  const stored = await decks.load(deck.id);
  if (stored && contentOf(stored) === contentOf(deck)) return stored;
  const taken = (await decks.list()).map(({ id }) => id);
  const open = await decks.create(freeId(deck.id, taken, contentOf(deck)));
  open.edit(({ id }) => ({ ...deck, id }), media);
  await open.sync();
  return open.deck();
}
