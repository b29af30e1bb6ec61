import * as v from 'valibot';
import { range } from '../common/list.ts';
import { Count } from '../common/schemas.ts';
import type { Deck } from '../decks/deck.ts';
import type { MediaSet } from '../decks/media.ts';
import type { Face } from '../game/face.ts';
import type { Records } from './database.ts';
import { DECK, PAIRS_FOLDER } from './documents/deck.ts';
import { familyOf, freeId } from './forks.ts';
import { putMedia } from './media.ts';
import { readStored, type Report } from './stores.ts';

// What one transaction does with a deck: its head, and its pairs in pages, so that a keystroke in
// a huge deck rewrites only a few.

const PAGE = 250;

/** All that a list needs to know of a deck. */
export interface DeckSummary extends Pick<Deck, 'id' | 'title' | 'updated'> {
  size: number;
  cover: Face;
}

/** A deck without its pairs. */
const Head = v.looseObject({ size: Count, cover: v.unknown() });

export const deckKey = (id: string) => DECK.folder + id;
const pagesKey = (id: string) => `${PAIRS_FOLDER}${id}/`;
const pageKey = (id: string, page: number) => pagesKey(id) + String(page).padStart(4, '0');
const pageOf = (deck: Deck | undefined, page: number) =>
  deck?.pairs.slice(page * PAGE, (page + 1) * PAGE) ?? [];

export const summaryOf = ({ id, title, updated, pairs }: Deck): DeckSummary => ({
  id,
  title,
  updated,
  size: pairs.length,
  cover: pairs[0]?.faces[0] ?? {},
});

/** Writes the pages that differ from `before`, which is the deck exactly as it is stored now. */
export function putDeck(records: Records, deck: Deck, before?: Deck): Deck {
  const { pairs, ...head } = deck;
  records.put(deckKey(deck.id), { ...head, ...summaryOf(deck) });
  if (!before) records.removeUnder(pagesKey(deck.id));
  for (const page of range(Math.ceil(Math.max(pairs.length, before?.pairs.length ?? 0) / PAGE))) {
    const [now, then] = [pageOf(deck, page), pageOf(before, page)];
    if (now.length === then.length && now.every((pair, index) => pair === then[index])) continue;
    if (now.length > 0) records.put(pageKey(deck.id, page), now);
    else records.remove(pageKey(deck.id, page));
  }
  return deck;
}

export async function readDeck(records: Records, id: string, report?: Report) {
  const [head, pages] = await Promise.all([records.get(deckKey(id)), records.under(pagesKey(id))]);
  const pairs = pages.flat();
  const isWhole = v.is(Head, head) && pairs.length === head.size;
  return readStored(DECK, isWhole ? { ...head, pairs } : head, report);
}

/** A head is read as a deck of one pair, so that its cover is upgraded like any face. */
export function readSummary(head: unknown, report: Report): DeckSummary | undefined {
  const { size, cover } = v.is(Head, head) ? head : { size: 0, cover: null };
  const pairs = [{ id: '', faces: [cover, {}] }];
  const deck = readStored(DECK, { ...(head as object), pairs }, report);
  return deck && { ...summaryOf(deck), size };
}

/** Equal for decks that play the same. The schema puts the fields in one order. */
export function contentOf(deck: Deck): string {
  const { title, split, sides, pairs } = v.parse(DECK.schema, deck);
  return JSON.stringify([title, split, sides, pairs]);
}

/** Stores a copy of a deck and destroys nothing: one that differs from all others gets a new id. */
export async function mergeDeck(records: Records, copy: Deck, media: MediaSet) {
  await putMedia(records, DECK.media(copy), media);
  const ids = await familyOf(records, DECK.folder, copy.id);
  const content = ids.length > 0 ? contentOf(copy) : '';
  for (const id of ids) {
    const stored = await readDeck(records, id);
    if (stored && contentOf(stored) === content) return { deck: stored, isFork: false };
  }
  const deck = putDeck(records, { ...copy, id: freeId(copy.id, ids, content) });
  return { deck, isFork: ids.length > 0 };
}

export function removeDeck(records: Records, id: string) {
  records.remove(deckKey(id));
  records.removeUnder(pagesKey(id));
}
