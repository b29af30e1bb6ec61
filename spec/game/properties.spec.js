import * as fc from 'fast-check';
import { isFailure } from '../../src/common/failure.ts';
import * as v from 'valibot';
import { pick, seeded } from '../../src/game/random.ts';
import { replay, ValidState } from '../../src/game/replay.ts';
import { transition } from '../../src/game/transition.ts';
import { project, View } from '../../src/game/view.ts';
import { cardsLeft, newGame, play } from '../support/games.js';

const games = fc
  .record({
    pairs: fc.integer({ min: 2, max: 5 }),
    kinds: fc.array(fc.constantFrom('person', 'easy', 'master'), { minLength: 1, maxLength: 8 }),
    seed: fc.string(),
    groupSize: fc.constantFrom(2, 3),
    matchKeepsTurn: fc.boolean(),
    peek: fc.boolean(),
  })
  .map(newGame);

const moves = fc.oneof(
  {
    weight: 12,
    arbitrary: fc.record({ type: fc.constant('flip'), card: fc.integer({ min: -1, max: 15 }) }),
  },
  { weight: 5, arbitrary: fc.constant({ type: 'resume' }) },
  fc.record({ type: fc.constant('settle'), end: fc.boolean() }),
  fc.constantFrom({ type: 'leave' }, { type: 'return' }, { type: 'rename', name: 'Bo' }),
);
const attempts = fc.array(fc.tuple(fc.option(fc.nat(8), { freq: 1 }), moves), {
  size: 'large',
  maxLength: 150,
});

const frozen = (value) => {
  if (value instanceof Object && !Object.isFrozen(value)) Object.values(value).forEach(frozen);
  return Object.freeze(value);
};

/** Checks the state that random attempts, legal or not, lead to. Freezing catches any mutation. */
const afterRandomPlay = (check) =>
  fc.assert(
    fc.property(games, attempts, (game, tries) => {
      const end = tries.reduce((state, [seat, move], at) => {
        const next = transition(frozen(state), seat ?? state.position.turn, { ...move, at });
        return isFailure(next) ? state : next;
      }, game);
      check(end, game);
    }),
  );

describe('Over random games', () => {
  it('cards are conserved, and each point is a card', () => {
    afterRandomPlay((state, game) => {
      const points = project(state, null).seats.reduce((sum, { score }) => sum + score, 0);
      expect(state.cards).toEqual(game.cards);
      expect(points + cardsLeft(state).length).toBe(game.cards.length);
      expect(state.position.up.length).toBeLessThanOrEqual(state.rules.groupSize);
    });
  });

  it('refusals change nothing: the log of accepted events alone leads to the state', () => {
    afterRandomPlay((state) => expect(replay(state).at(-1)).toEqual(state.position));
  });

  it('the state and the view survive JSON', () => {
    afterRandomPlay((state) => {
      const view = project(state, 0);
      expect(v.parse(ValidState, JSON.parse(JSON.stringify(state)))).toEqual(state);
      expect(v.parse(View, JSON.parse(JSON.stringify(view)))).toEqual(view);
    });
  });

  it('a view is the same however the unseen cards lie', () => {
    afterRandomPlay((state) => {
      const view = project(state, 0);
      const unseen = state.cards.filter((_, card) => !view.seen[card]);
      const cards = state.cards.map((card, place) => (view.seen[place] ? card : unseen.pop()));
      expect(project({ ...state, cards, seed: 'another' }, 0)).toEqual(view);
      for (const card of view.cards) {
        if (card.state === 'down') expect(card).toEqual({ state: 'down' });
      }
    });
  });

  it('every game can be played to its end, even by chance', () => {
    afterRandomPlay((state) => {
      const random = seeded(state.seed);
      for (let step = 0; step < 5000 && state.position.phase !== 'done'; step++) {
        const { pause, up } = state.position;
        const down = cardsLeft(state).filter((card) => !up.includes(card));
        if (pause === 'stall') state = play(state, { type: 'settle', end: false });
        else state = play(state, pause ? 'resume' : pick(down, random));
      }
      expect(state.position.phase).toBe('done');
    });
  });
});
