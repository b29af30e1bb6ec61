import type { Deck } from '../decks/deck.ts';
import { faceKey } from '../game/face.ts';
import type { State } from '../game/state.ts';
import type { Records } from './database.ts';
import { contentOf, readDeck } from './deck-records.ts';
import { DECK } from './documents/deck.ts';
import { familyOf, freeId } from './forks.ts';

// A deck that has been passed on is edited on one device and not on another.

/** The stored copies of a deck, starting with the one that has its very id. */
export async function editionsOf(records: Records, id: string): Promise<Deck[]> {
  const ids = await familyOf(records, DECK.folder, id);
  return (await Promise.all(ids.map((each) => readDeck(records, each))))
    .filter((deck) => deck !== undefined)
    .sort((one, other) => Number(other.id === id) - Number(one.id === id));
}

/** The stored deck of which this one is a later edit, if there is one. */
export async function earlierEdition(records: Records, copy: Deck): Promise<Deck | undefined> {
  const editions = await editionsOf(records, copy.id);
  if (editions.some((deck) => contentOf(deck) === contentOf(copy))) return undefined;
  return editions.find(({ updated }) => updated < copy.updated);
}

function holdsCards({ pairs }: Deck, { cards }: State): boolean {
  const faces = new Map(pairs.map((pair) => [pair.id, pair.faces.map(faceKey)]));
  return cards.every(({ pair, face }) => faces.get(pair)?.includes(faceKey(face)));
}

/**
 * The id of the deck for a rematch of a game that came without one. If all copies here are out of
 * date, it is an id that none has, and the rematch takes the game's own cards.
 */
export function deckIdFor(editions: Deck[], game: State): string {
  const fitting = editions.find((deck) => deck.updated > game.started || holdsCards(deck, game));
  const taken = editions.map(({ id }) => id);
  return fitting?.id ?? freeId(game.deck.id, taken, game.id);
}
