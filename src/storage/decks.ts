import type { Failure } from '../common/failure.ts';
import { once } from '../common/later.ts';
import type { Deck } from '../decks/deck.ts';
import type { startEditing } from './deck-editing.ts';
import { readDeck, readSummary, removeDeck, summaryOf, type DeckSummary } from './deck-records.ts';
import { DECK } from './documents/deck.ts';
import { EDITS } from './documents/edits.ts';
import type { MediaStore } from './media.ts';
import { orIfUnread, type StorageParts } from './stores.ts';

/** A deck in a list. */
export interface ListedDeck extends DeckSummary {
  namesake: number; // from 1, among the decks that have its title
  unsaved: boolean;
}

const deckEditing = once(() => import('./deck-editing.ts'));

export function openDecks(parts: StorageParts, media: MediaStore) {
  const { database, local, report } = parts;
  let started: ReturnType<typeof startEditing> | undefined;

  async function editing() {
    const { startEditing } = await deckEditing();
    return (started ??= startEditing(parts, media));
  }

  const hasEdits = () => started !== undefined || local.keysUnder(EDITS.folder).length > 0;

  /** The decks that the database lacks, or has only an older copy of. */
  const unsaved = async () => (hasEdits() ? (await editing()).unsaved() : []);
  const unsavedCopies = async () => (await unsaved()).map((open) => open.deck());

  return {
    /** The user's decks, the latest first. */
    async list(): Promise<ListedDeck[]> {
      const newer = (await unsavedCopies()).map(summaryOf);
      const heads = await database
        .read((records) => records.under(DECK.folder))
        .catch(orIfUnread(report, []));
      const all = [...heads.flatMap((head) => readSummary(head, report) ?? []), ...newer];
      const namesakes = new Map<string, number>();
      return [...new Map(all.map((deck) => [deck.id, deck])).values()]
        .map((deck) => {
          const namesake = (namesakes.get(deck.title) ?? 0) + 1;
          namesakes.set(deck.title, namesake);
          return { ...deck, namesake, unsaved: newer.includes(deck) };
        })
        .sort((one, other) => other.updated - one.updated);
    },

    load: async (id: string): Promise<Deck | undefined> =>
      (await unsavedCopies()).findLast((deck) => deck.id === id) ??
      database
        .read((records) => readDeck(records, id, report))
        .catch(orIfUnread(report, undefined)),

    /** A deck to edit. */
    open: async (id: string) => (await editing()).open(id),

    /** A blank deck to edit. It is stored from its first edit on. */
    create: async (id: string) => (await editing()).create(id),

    async remove(id: string): Promise<Failure<'not-stored'> | null> {
      (await editing()).discard(id);
      try {
        await database.write((records) => removeDeck(records, id));
      } catch {
        return { cause: 'not-stored' };
      }
      void media.cleanUp();
      return null;
    },

    unsaved,
  };
}
export type Decks = ReturnType<typeof openDecks>;
