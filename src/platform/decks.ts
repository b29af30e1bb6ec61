import * as v from 'valibot';
import { OwnDeck, type Deck } from '../decks/deck.ts';
import type { MediaSet } from '../decks/media.ts';
import { Face } from '../game/face.ts';
import { range } from '../game/list.ts';
import { Count } from '../game/state.ts';
import { reading, writing, type Records } from './database.ts';
import { forkId } from './forks.ts';
import { checked, type Report } from './stored.ts';

/** Pairs are stored in pages, so that a keystroke in a huge deck rewrites only a few. */
const PAGE = 250;

/** A stored deck but for its pairs: all that a list needs. */
const Heading = v.object({
  ...v.omit(OwnDeck, ['pairs']).entries,
  size: Count,
  cover: Face,
});
export type Heading = v.InferOutput<typeof Heading>;

const headingKey = (id: string) => `deck/${id}`;
const pagesKey = (id: string) => `pairs/${id}/`;
const pageKey = (id: string, page: number) => pagesKey(id) + String(page).padStart(4, '0');
const pageOf = (deck: Deck | undefined, page: number) =>
  deck?.pairs.slice(page * PAGE, (page + 1) * PAGE) ?? [];

/** Writes the pages that differ from `before`, which is the deck as it is stored now. */
function put(records: Records, deck: Deck, before?: Deck): Deck {
  const { pairs, ...heading } = deck;
  const cover = pairs[0]?.faces[0] ?? {};
  records.put(headingKey(deck.id), { ...heading, size: pairs.length, cover } satisfies Heading);
  for (const page of range(Math.ceil(Math.max(pairs.length, before?.pairs.length ?? 0) / PAGE))) {
    const [now, then] = [pageOf(deck, page), pageOf(before, page)];
    if (now.length === then.length && now.every((pair, index) => pair === then[index])) continue;
    if (now.length > 0) records.put(pageKey(deck.id, page), now);
    else records.remove(pageKey(deck.id, page));
  }
  return deck;
}

export async function readDeck(records: Records, id: string, report: Report) {
  const heading = checked(Heading, await records.get(headingKey(id)), report);
  if (!heading) return undefined;
  const pairs = (await records.under(pagesKey(id))).flat();
  return checked(OwnDeck, pairs.length === heading.size ? { ...heading, pairs } : null, report);
}

const contentOf = ({ title, split, sides, pairs }: Deck) =>
  JSON.stringify([title, split, sides, pairs]);

/** Stores a copy of a deck and destroys nothing: one that differs gets a new id. */
export async function mergeDeck(records: Records, copy: Deck): Promise<Deck> {
  const deck = v.parse(OwnDeck, copy); // also puts the fields in one order, for comparing
  if (!(await records.has(headingKey(deck.id)))) return put(records, deck);
  const stored = await readDeck(records, deck.id, () => null);
  if (stored && contentOf(stored) === contentOf(deck)) return stored;
  return mergeDeck(records, { ...deck, id: forkId(deck.id, contentOf(deck)) });
}

export function putMedia(records: Records, media: MediaSet) {
  for (const [key, item] of Object.entries(media)) records.put(`media/${key}`, item);
}

export const openDecks = (report: Report) => ({
  /** The user's decks, the latest first. */
  list: async (): Promise<Heading[]> =>
    (await reading((records) => records.under('deck/')).catch(() => []))
      .flatMap((stored) => checked(Heading, stored, report) ?? [])
      .sort((one, other) => other.updated - one.updated),

  load: (id: string): Promise<Deck | undefined> =>
    reading((records) => readDeck(records, id, report)).catch(() => undefined),

  /** Stores an edit of `before`. If another tab has edited it too, both decks are kept. */
  save: (deck: Deck, before: Deck, media: MediaSet): Promise<Deck> =>
    writing(async (records) => {
      putMedia(records, media);
      const stored = checked(Heading, await records.get(headingKey(deck.id)), report);
      return stored?.updated === before.updated
        ? put(records, deck, before)
        : mergeDeck(records, deck);
    }),

  remove: (id: string): Promise<void> =>
    writing((records) => {
      records.remove(headingKey(id));
      records.removeUnder(pagesKey(id));
    }).catch(() => report('cannot-save')),
});
export type Decks = ReturnType<typeof openDecks>;
