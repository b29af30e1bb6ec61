import * as v from 'valibot';
import { Id, MAX_LABEL } from '../../common/schemas.ts';
import { Deck, DECK_VERSION, facesOf, type Pair } from '../../decks/deck.ts';
import { mediaOf } from '../../game/face.ts';
import { defineDocument } from './document.ts';

/** A pair that was copied by hand in a file comes with the id of its original. */
function withOwnIds(pairs: Pair[]): Pair[] {
  const taken = new Set<string>();
  return pairs.map((pair, index) => {
    const isTaken = taken.has(pair.id);
    taken.add(pair.id);
    return isTaken ? { ...pair, id: `${index}~${pair.id}`.slice(0, MAX_LABEL) } : pair;
  });
}

/** A deck that a user made. */
export const DECK = defineDocument<Deck>({
  folder: 'deck/',
  version: DECK_VERSION,
  upgrades: [(old) => old], // version 2 may have notes
  schema: v.object({
    ...Deck.entries,
    id: Id,
    pairs: v.pipe(Deck.entries.pairs, v.transform(withOwnIds)),
  }),
  media: (deck) => mediaOf(facesOf(deck)),
});

/** A deck's pairs are stored apart from its head. */
export const PAIRS_FOLDER = 'pairs/';
