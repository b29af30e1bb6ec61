import * as fc from 'fast-check';
import { chancesOf, costliestTurns } from '../../src/ai/review.ts';
import { chance } from '../../src/ai/values.ts';
import { project } from '../../src/game/view.ts';
import { finish, newGame } from '../support/games.js';
import { orderedGame, playOut, playTurns } from './computers.js';

const duels = (...kinds) =>
  fc
    .record({ pairs: fc.integer({ min: 2, max: 8 }), seed: fc.string(), first: fc.nat(1) })
    .map((options) => project(playOut(newGame({ ...options, kinds })).at(-1), null));

/** The verdict on the last of these turns, in a game where 0 and 1 are mates, and so on. */
function verdict(pairs, ...turns) {
  const view = project(finish(playTurns(orderedGame({ pairs }), ...turns)), null);
  return costliestTurns(view, Infinity).find(({ turn }) => turn === turns.length - 1);
}

const cause = (reason, card) => jasmine.objectContaining({ reason, card });

describe('The chances over a game', () => {
  it('run from the opening value to the result', () => {
    const check = (view) => {
      const chances = chancesOf(view);
      const opening = chance(view.cards.length / 2, 0, 0);
      const [one, other] = view.seats;
      expect(chances).toHaveSize(view.turns.length + 1);
      expect(chances[0]).toBe(view.first === 0 ? opening : 1 - opening);
      expect(chances.at(-1)).toBe(one.winner ? (other.winner ? 0.5 : 1) : 0);
      expect(chances.every((value) => value >= 0 && value <= 1)).toBeTrue();
    };
    fc.assert(fc.property(duels('gentle', 'hard'), check), { numRuns: 30 });
  });

  it("count a pair left lying as the mover's", () => {
    const view = project(finish(playTurns(orderedGame({ pairs: 6 }), [0, 2], [4, 1])), null);
    expect(chancesOf(view)[2]).toBe(chance(5, 2, 1));
  });
});

describe('The costliest turns', () => {
  it('find no fault with the master', () => {
    const check = (view) => {
      const seats = costliestTurns(view, Infinity).map(({ seat }) => seat);
      expect(seats).not.toContain(0);
    };
    fc.assert(fc.property(duels('master', 'easy'), check), { numRuns: 60 });
  });

  it('come costliest first, and no more than asked for', () => {
    const state = playOut(newGame({ pairs: 8, kinds: ['gentle', 'gentle'] })).at(-1);
    const costs = (most) => costliestTurns(project(state, null), most).map(({ cost }) => cost);
    const all = costs(Infinity).toSorted((one, other) => other - one);
    expect(costs()).toEqual(all.slice(0, 3));
  });

  it('name a mate that had been seen', () => {
    expect(verdict(6, [0, 2], [1, 4])).toEqual(cause('missed-mate', 0));
  });

  it('name a known pair left on the board', () => {
    expect(verdict(6, [0, 2], [4, 1], [6, 8])).toEqual(cause('left-pair', 0));
  });

  it('name a second new card where a known one was safer', () => {
    expect(verdict(8, [0, 2], [4, 6], [8, 10], [12, 14])).toEqual(cause('risky-card', 14));
  });

  it('name a known card where a new one was better', () => {
    expect(verdict(8, [0, 2], [4, 6], [8, 10], [0, 2])).toEqual(cause('timid-card', 0));
  });

  it('name a turn that should have waited', () => {
    expect(verdict(5, [0, 2], [4, 6], [8, 1])).toEqual(cause('no-wait', 8));
    expect(verdict(5, [0, 2], [4, 6], [0, 8])).toEqual(cause('no-wait', 8));
    expect(verdict(5, [0, 2], [4, 6], [0, 2])).toBeUndefined();
  });

  it('cost the same whether the gamble came off or not', () => {
    const gamble = (second) => verdict(8, [0, 2], [4, 6], [8, 10], [12, second]).cost;
    expect([gamble(13), gamble(1)]).toEqual([gamble(14), gamble(14)]);
  });
});
