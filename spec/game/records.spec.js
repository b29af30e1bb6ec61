import { hintFor } from '../../src/game/hint.ts';
import { player } from '../../src/game/plan.ts';
import {
  headToHead,
  resultsByName,
  recallIn,
  soloBests,
  firstsIn,
} from '../../src/game/records.ts';
import { summarise } from '../../src/game/summary.ts';
import { fits } from '../../src/game/turns.ts';
import { project } from '../../src/game/view.ts';
import { aMiss, finish, newGame, play, playMatch, playMiss } from '../support/games.js';

describe('Records', () => {
  const [duel, solo] = [newGame({ kinds: ['person', 'easy'] }), newGame({ kinds: ['person'] })];
  const games = [duel, playMiss(duel), playMiss(playMatch(playMatch(duel))), playMiss(solo), solo];
  const people = resultsByName(games.map((game) => summarise(finish(game))));
  const results = people.get('P0');

  it('count games and wins for people, not computers', () => {
    expect([[...people.keys()], results.length, firstsIn(results)]).toEqual([
      ['P0'],
      5,
      { won: 1, tied: 1 },
    ]);
  });

  it('compare each opponent', () => {
    expect(headToHead(results)).toEqual([{ name: 'P1', won: 1, tied: 1, lost: 1 }]);
  });

  it('keep the best solo game of each size', () => {
    expect(soloBests(results).map(({ game, seat }) => [game.size, seat.guesses])).toEqual([[4, 4]]);
  });

  it('give recall as the share of knowable matches that were made', () => {
    const outing = (recalled, missed) => ({ seat: { recalled, missed } });
    expect([recallIn([outing(2, 1), outing(1, 0)]), recallIn([outing(0, 0)])]).toEqual([
      0.75,
      null,
    ]);
  });
});

describe('A hint', () => {
  const game = newGame({ players: [{ ...player('person'), hints: true }] });
  const [seen] = aMiss(game);
  const mate = game.cards.findIndex((card) => fits(card, game.cards[seen]));
  const hintAfter = (state, ...cards) => hintFor(project(play(state, ...cards), null));

  it('points to a seen card after three misses, and never to an unseen one', () => {
    const twice = playMiss(playMiss(game));
    expect(hintAfter(twice, mate)).toBeNull();
    expect(hintAfter(playMiss(twice), mate)).toBe(seen);
    expect(hintAfter(playMiss(twice), seen)).toBeNull();
  });
});
