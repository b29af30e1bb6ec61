import { decisiveTurn } from '../../src/ai/decisive.ts';
import { starsFor } from '../../src/ai/par.ts';
import { momentsOf } from '../../src/game/moments.ts';
import { rematchOf } from '../../src/game/rematch.ts';
import { praiseFor } from '../../src/game/praise.ts';
import { project } from '../../src/game/view.ts';
import { finish, newGame, play, playMatch, playMiss } from '../support/games.js';

const viewOf = (state) => project(state, null);
const THREE = ['person', 'person', 'person'];

describe('The end of a game', () => {
  it('has the loser start the rematch', () => {
    const secondWins = finish(playMiss(playMatch(newGame({ kinds: THREE }))));
    expect(rematchOf(viewOf(secondWins)).first).toBe(2);
    expect(rematchOf(viewOf(finish(playMiss(newGame())))).first).toBe(0);
  });

  it('has something true and different to say of each player', () => {
    const game = finish(playMiss(playMatch(newGame({ kinds: THREE, pairs: 5 }))));
    expect(praiseFor(viewOf(game))).toEqual([
      { kind: 'first', count: 1 },
      { kind: 'streak', count: 4 },
      { kind: 'patience', count: 1 },
    ]);
  });

  it('counts matches after a peek as remembered', () => {
    const game = finish(play(newGame({ peek: true }), 'resume'));
    expect(momentsOf(viewOf(game)).map(({ kind }) => kind)).toEqual(Array(3).fill('recalled'));
  });

  it('names the match that took the lead for good', () => {
    const game = finish(playMiss(playMatch(newGame({ kinds: THREE, pairs: 5 }))));
    expect(decisiveTurn(viewOf(game))).toBe(3);
    expect(decisiveTurn(viewOf(finish(newGame({ kinds: ['person'] }))))).toBeNull();
  });

  it('gives a star for finishing, and three near par', () => {
    expect([12, 14, 15, 21, 22, 99].map((turns) => starsFor(turns, 12))).toEqual([
      3, 3, 2, 2, 1, 1,
    ]);
  });

  it('is won by all who fill the larger pile', () => {
    const winners = (state) => viewOf(finish(state)).seats.map(({ winner }) => winner);
    const team = newGame({ kinds: ['person', 'easy', 'person'], together: true, pairs: 7 });
    const twoEach = playMiss(playMatch(playMatch(playMatch(playMiss(playMatch(playMatch(team)))))));
    expect(winners(twoEach)).toEqual([true, false, true]);
    expect(winners(newGame({ together: true }))).toEqual([true, true]);
  });
});
