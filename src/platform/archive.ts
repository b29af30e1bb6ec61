import * as v from 'valibot';
import type { Deck } from '../decks/deck.ts';
import { Media, type MediaSet } from '../decks/media.ts';
import { SoundState } from '../game/replay.ts';
import type { State } from '../game/state.ts';
import { reading, writing } from './database.ts';
import { mergeDeck, putMedia, readDeck } from './decks.ts';
import { originalOf } from './forks.ts';
import { mergeGame } from './game-records.ts';
import { keysUnder, readText } from './local.ts';
import { checked, type Report } from './stored.ts';

/** Games, decks and their media, on the way into or out of this device. */
export interface Holdings {
  games: State[];
  decks: Deck[];
  media: MediaSet;
}

/** Copies of one original may claim the same id, so they take turns. All others go at once. */
async function mergeAll<Item extends { id: string }>(
  items: Item[],
  merge: (item: Item) => Promise<Item>,
): Promise<Item[]> {
  const latest = new Map<string, Promise<Item>>();
  const merged = items.map((item) => {
    const family = originalOf(item.id);
    const merging = latest.get(family)?.then(() => merge(item)) ?? merge(item);
    latest.set(family, merging);
    return merging;
  });
  return Promise.all(merged);
}

/** Stores all of it or none, beside what is there. Answers with the copies that now stand. */
export const takeIn = ({ games = [], decks = [], media = {} }: Partial<Holdings>) =>
  writing(async (records): Promise<Holdings> => {
    putMedia(records, media);
    return {
      decks: await mergeAll(decks, (deck) => mergeDeck(records, deck)),
      games: await mergeAll(games, (game) => mergeGame(records, game)),
      media,
    };
  });

/** Every game and deck that can be read. */
export const takeStock = (report: Report) =>
  reading(async (records) => {
    const ids = (await records.keysUnder('deck/')).map((key) => key.slice('deck/'.length));
    const decks = await Promise.all(ids.map((id) => readDeck(records, id, report)));
    const games = (await records.under('game/')).map((game) => checked(SoundState, game, report));
    return {
      games: games.filter((game) => game !== undefined),
      decks: decks.filter((deck) => deck !== undefined),
    };
  });

/** Those of these pictures and sounds that the device has. */
export const gatherMedia = (keys: string[]): Promise<MediaSet> =>
  keys.length === 0
    ? Promise.resolve({})
    : reading(async (records) => {
        const media: MediaSet = {};
        for (const key of keys) {
          const stored = await records.get(`media/${key}`);
          if (v.is(Media, stored)) media[key] = stored;
        }
        return media;
      });

/** Deletes media that nothing names. Records are searched as text, so unreadable ones count too. */
export const dropUnusedMedia = () =>
  writing(async (records) => {
    const stored = await records.keysUnder('media/');
    if (stored.length === 0) return;
    const users = [
      ...(await records.under('pairs/')),
      ...(await records.under('game/')),
      ...keysUnder('game/').map(readText),
    ];
    const used = new Set(users.flatMap((user) => JSON.stringify(user).match(/[\da-f]{64}/g) ?? []));
    for (const key of stored) if (!used.has(key.slice('media/'.length))) records.remove(key);
  }).catch(() => undefined); // it is tried again at the next deletion
