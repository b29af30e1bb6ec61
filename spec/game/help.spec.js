import { hintFor } from '../../src/game/hint.ts';
import { player } from '../../src/game/plan.ts';
import { fits } from '../../src/game/turns.ts';
import { project } from '../../src/game/view.ts';
import { aMiss, newGame, play, playMiss } from '../support/games.js';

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

describe('Help that evens out', () => {
  const helped = (help) => newGame({ players: [{ ...player('person'), help }, player('person')] });

  it('marks the seen mate of the card just turned, for the helped player alone', () => {
    const game = helped(0.6);
    const [seen] = aMiss(game);
    const mate = game.cards.findIndex((card) => fits(card, game.cards[seen]));
    const markAfter = (state) => hintFor(project(play(state, mate), null));
    expect([game, playMiss(game), playMiss(playMiss(game))].map(markAfter)).toEqual([
      null,
      null,
      seen,
    ]);
  });

  it('at its most gives another go after every second miss', () => {
    const movers = (state, misses) =>
      misses ? [state.position.turn, ...movers(playMiss(state), misses - 1)] : [];
    expect(movers(helped(1), 6)).toEqual([0, 0, 1, 0, 0, 1]);
    expect(movers(helped(0.6), 4)).toEqual([0, 1, 0, 1]);
  });
});
