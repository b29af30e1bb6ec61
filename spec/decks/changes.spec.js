import * as fc from 'fast-check';
import { range } from '../../src/common/list.ts';
import { changeBetween, withChange } from '../../src/decks/changes.ts';
import { addPair, movePair, removePair, setFace, swapSides } from '../../src/decks/editing.ts';
import { textDeck } from '../support/games.js';

const numbered = (count) => textDeck(range(count).map((n) => [`q${n}`, `a${n}`]));

describe('A change to a deck', () => {
  const edits = [
    (one, other) => movePair(one, other),
    (one) => removePair(one),
    (one) => swapSides(one),
    (one, other) => setFace(2 * one, { text: other % 2 ? `text ${other}` : '' }),
    (one, other, step) => addPair({ id: `new ${step}`, faces: [{}, {}] }),
    (one) => (deck) => ({ ...deck, title: `title ${one}`, pairs: deck.pairs.toReversed() }),
  ];

  it('leads from one edition to the other, and back', () => {
    const step = fc.tuple(fc.constantFrom(...edits), fc.nat(), fc.nat());
    const property = fc.property(fc.array(step, { maxLength: 6 }), (steps) => {
      const first = numbered(8);
      const last = steps.reduce(
        (deck, [edit, one, other], index) =>
          edit(one % deck.pairs.length, other % deck.pairs.length, index)(deck),
        first,
      );
      expect(withChange(first, changeBetween(first, last))).toEqual({ deck: last, clashes: false });
      expect(withChange(last, changeBetween(last, first))).toEqual({ deck: first, clashes: false });
    });
    fc.assert(property, { numRuns: 500 });
  });

  it('is small, however large the deck', () => {
    const deck = numbered(5000);
    for (const edit of [movePair(0, 4999), movePair(4999, 0), removePair(0), swapSides(2500)]) {
      expect(JSON.stringify(changeBetween(deck, edit(deck))).length).toBeLessThan(500);
    }
  });

  it('spares a pair that was edited elsewhere from its removal', () => {
    const deck = numbered(2);
    const edited = setFace(0, { text: 'new' })(deck);
    expect(withChange(edited, changeBetween(deck, removePair(0)(deck))).deck).toEqual(edited);
  });
});
