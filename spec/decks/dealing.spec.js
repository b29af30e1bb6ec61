import * as fc from 'fast-check';
import { DRILLS } from '../../src/decks/drills.ts';
import { makeDeck } from '../../src/decks/deck.ts';
import { draw } from '../../src/decks/draw.ts';
import { range } from '../../src/common/list.ts';
import { SOLO_PLAN } from '../../src/game/plan.ts';
import { pick, seeded } from '../../src/game/random.ts';
import { fits } from '../../src/game/turns.ts';
import { newGame, textDeck, twinDeck } from '../support/games.js';

const textsOf = ({ cards }) => cards.map(({ face }) => face.text).sort();
const pairsOf = ({ cards }) => [...new Set(cards.map(({ pair }) => pair))].sort();

describe('Dealing from a deck', () => {
  it('lets either 4 take either sum', () => {
    const { cards } = newGame({
      deck: textDeck([
        ['2+2', '4'],
        ['1+3', '4'],
      ]),
    });
    const mates = cards.map((card) => cards.filter((other) => fits(card, other)).length);
    expect(mates).toEqual([2, 2, 2, 2]);
  });

  it('spreads pairs that could strand a card over different rounds', () => {
    const deck = textDeck([
      ['make', 'a cake'],
      ['make', 'a bed'],
      ['buy', 'a bed'],
    ]);
    const deals = range(30).map((seed) => pairsOf(newGame({ deck, seed: String(seed) })).join());
    expect(new Set(deals)).toEqual(new Set(['0,1', '1,2']));
  });

  it('deals a chain whole, and a repeated pair once', () => {
    expect(
      textsOf(
        newGame({
          deck: textDeck([
            ['2', '4'],
            ['4', '16'],
          ]),
        }),
      ),
    ).toEqual(['16', '2', '4', '4']);
    expect(
      textsOf(
        newGame({
          deck: textDeck([
            ['a', 'a'],
            ['a', 'a'],
            ['b', ''],
          ]),
        }),
      ),
    ).toEqual(['a', 'a']);
  });

  it('matches exactly the listed pairs, and can be cleared in any order', () => {
    const face = fc.constantFrom(...'abcdefg');
    const decks = fc.array(fc.tuple(face, face), { minLength: 1, maxLength: 12 });
    const property = fc.property(decks, fc.string(), (rows, seed) => {
      const listed = (one, other) =>
        rows.some((row) =>
          [row, row.toReversed()].some(([a, b]) => a === one.face.text && b === other.face.text),
        );
      let { cards } = newGame({ deck: textDeck(rows), pairs: 8, seed });
      const random = seeded(seed);
      while (cards.length > 0) {
        const card = pick(cards, random);
        const mates = cards.filter((other) => other !== card && listed(card, other));
        expect(cards.filter((other) => fits(card, other))).toEqual(mates);
        const mate = pick(mates, random);
        cards = cards.filter((other) => other !== card && other !== mate);
      }
    });
    fc.assert(property, { numRuns: 500 });
  });

  it('splits the board for unlike pairs only, with the questions first', () => {
    const sums = makeDeck({ id: 'sums', title: '', pairs: DRILLS.sums() });
    const { cards, rules } = newGame({ deck: sums });
    expect(rules.split).toBeTrue();
    expect(cards.map(({ face }) => face.text.includes('+'))).toEqual(
      range(8).map((card) => card < 4),
    );
    expect([newGame().rules.split, newGame({ deck: sums, split: false }).rules.split]).toEqual([
      false,
      false,
    ]);
  });

  it('deals the pairs least practised, and then those most missed', () => {
    const next = (rounds) => pairsOf(draw(twinDeck(6), { ...SOLO_PLAN, pairs: 3 }, 'seed', rounds));
    const first = { dealt: ['0', '2', '4'], missed: ['0', '2'] };
    expect(next([first])).toEqual(['1', '3', '5']);
    expect(next([first, { dealt: ['1', '3', '5'], missed: ['5'] }])).toEqual(['0', '2', '5']);
  });
});
