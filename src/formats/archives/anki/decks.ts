import { range } from '../../../common/list.ts';
import type { Note } from './collection.ts';

/** A deck, with the notes of its sub-decks too. */
export interface AnkiDeck {
  path: string[]; // empty for all decks together
  notes: Note[];
}

/** Sub-decks that lie deeper count as part of the one around them. */
const MAX_LEVELS = 10;

const { compare } = new Intl.Collator('en', { numeric: true });

/** The decks that have notes in or under them, each before its sub-decks. */
export function decksOf(notes: Note[]): AnkiDeck[] {
  const decks = new Map<string, AnkiDeck>();

  function deckAt(path: string[]): AnkiDeck {
    const key = path.join('\t'); // which sorts before any letter
    const deck = decks.get(key) ?? { path, notes: [] };
    decks.set(key, deck);
    return deck;
  }

  const chains = new Map<string, AnkiDeck[]>(); // from the top down to each named deck
  for (const note of notes) {
    if (!chains.has(note.deck)) {
      const path = note.deck.split('::', MAX_LEVELS).filter(Boolean);
      chains.set(
        note.deck,
        range(path.length).map((level) => deckAt(path.slice(0, level + 1))),
      );
    }
    for (const deck of chains.get(note.deck) ?? []) deck.notes.push(note);
  }
  const sorted = [...decks].sort(([one], [other]) => compare(one, other)).map(([, deck]) => deck);
  return sorted[0]?.notes.length === notes.length ? sorted : [{ path: [], notes }, ...sorted];
}
