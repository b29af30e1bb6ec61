import * as fc from 'fast-check';
import { chooseCard } from '../../src/ai/choose.ts';
import { forgetful } from '../../src/ai/forgetful.ts';
import { PEEK_SPAN, recall } from '../../src/ai/memory.ts';
import { init } from '../../src/game/init.ts';
import { START } from '../../src/game/start.ts';
import { range } from '../../src/common/list.ts';
import { player } from '../../src/game/plan.ts';
import { seeded, shuffled } from '../../src/game/random.ts';
import { LEVELS } from '../../src/game/player.ts';
import { turnsOf } from '../../src/game/turns.ts';
import { AREA, cardsLeft, newGame, play } from '../support/games.js';
import { moverView, orderedGame, playOut, playTurns } from './computers.js';

function variant({ pairs, kinds, seed, board, ...rules }) {
  const groupSize = board === 'triples' ? 3 : 2;
  const copies = board.includes('shared') ? 2 : 1;
  const cards = range(pairs).flatMap((pair) => {
    const group = Math.floor(pair / copies);
    return range(groupSize).map((side) => ({ face: {}, group, side, pair: String(pair) }));
  });
  return init({
    area: AREA,
    ...newGame(),
    now: 0,
    seed,
    cards,
    players: kinds.map((kind) => player(kind)),
    rules: { ...START.rules, ...rules, groupSize, split: board.includes('split') },
  });
}

const games = fc
  .record({
    pairs: fc.integer({ min: 2, max: 6 }),
    kinds: fc.array(fc.constantFrom(...LEVELS, 'master'), { minLength: 1, maxLength: 4 }),
    seed: fc.string(),
    board: fc.constantFrom('plain', 'triples', 'split', 'shared', 'shared and split'),
    matchKeepsTurn: fc.boolean(),
    peek: fc.boolean(),
  })
  .map(variant);

const decisions = (state) => playOut(state).filter(({ position }) => position.phase === 'flipping');
const forAllGames = (check, numRuns = 40) => fc.assert(fc.property(games, check), { numRuns });

describe('Every level', () => {
  it('plays legal cards until the board is clear, under any rules', () => {
    forAllGames((state) => {
      expect(cardsLeft(playOut(state, { endsStalls: false }).at(-1))).toEqual([]);
    }, 150);
  });

  it('makes the same move in two deals that agree on all that it was shown', () => {
    forAllGames((dealt) => {
      for (const state of decisions(dealt)) {
        const view = moverView(state);
        const noticed = [...view.turns.flatMap(({ cards }) => cards), ...recall(view, 0).known];
        const hidden = cardsLeft(state).filter((card) => !noticed.includes(card));
        const places = shuffled(hidden, seeded(state.seed));
        const cards = state.cards.map(
          (card, place) => state.cards[places[hidden.indexOf(place)]] ?? card,
        );
        expect(chooseCard(moverView({ ...state, cards }))).toBe(chooseCard(view));
      }
    });
  });

  it('makes the same move after a reload', () => {
    forAllGames((dealt) => {
      const states = decisions(dealt);
      const moves = (all) => all.map((state) => chooseCard(moverView(state)));
      expect(moves(JSON.parse(JSON.stringify(states)))).toEqual(moves(states));
    }, 15);
  });

  it('takes one card from each half of a split board', () => {
    const state = variant({ pairs: 8, kinds: LEVELS, seed: 'halves', board: 'split' });
    for (const { cards } of turnsOf(playOut(state).at(-1))) {
      expect(cards[0] < 8).not.toBe(cards[1] < 8);
    }
  });
});

describe("A computer's memory", () => {
  it('regains a card only by seeing it again, and loses none within a turn', () => {
    const states = decisions(newGame({ pairs: 12, kinds: ['easy'] }));
    const memories = states.map((state) => recall(moverView(state), 0.3));
    states.slice(1).forEach((state, before) => {
      const [earlier, now] = [memories[before], memories[before + 1]];
      const { cards } = turnsOf(state).at(-1);
      const kept = earlier.known.filter((card) => !cards.includes(card));
      if (now.held.length > 0) expect(now.known).toEqual(kept);
      else expect([...kept, ...cards]).toEqual(jasmine.arrayContaining(now.known));
    });
  });

  it('loses a card at the given rate', () => {
    const view = moverView(playTurns(orderedGame(), [0, 2], [4, 6]));
    const keeps = (seed) => recall({ ...view, random: String(seed) }, 0.4).known.includes(0);
    expect(range(2000).filter(keeps).length / 2000).toBeCloseTo(0.6 ** 2, 1);
  });

  it('keeps only a handful of cards from a peek', () => {
    const view = moverView(play(newGame({ pairs: 12, peek: true }), 'resume'));
    expect(recall(view, 0).known).toHaveSize(PEEK_SPAN);
  });

  it('slips to a card beside a mate that it has just forgotten', () => {
    const view = {
      ...moverView(play(playTurns(orderedGame({ pairs: 8 }), [7, 0]), 6)),
      columns: 4,
    };
    const memory = { ...recall(view, 1), hazy: [7] };
    const slips = range(20).map((seed) => forgetful(view, memory, seeded(String(seed))));
    expect(new Set(slips)).toEqual(new Set([3, 11]));
  });
});

describe('The master', () => {
  const duel = (pairs) => orderedGame({ pairs, kinds: ['master', 'master'] });
  const fourSingles = playTurns(duel(5), [0, 2], [4, 6]);

  it('takes a known pair', () => {
    const state = playTurns(duel(5), [0, 2], [4, 1]);
    expect(turnsOf(playOut(state).at(-1))[2].cards).toEqual([0, 1]);
  });

  it('follows a new card with a known one where that is best', () => {
    const state = play(playTurns(duel(8), [0, 2]), 4);
    expect([0, 2]).toContain(chooseCard(moverView(state)));
  });

  it('waits until the game stalls where that is best', () => {
    const end = playOut(fourSingles).at(-1);
    expect(turnsOf(end)).toHaveSize(2 + 6);
    expect(cardsLeft(end)).toHaveSize(10);
  });

  it('waits no more once play goes on', () => {
    expect(cardsLeft(playOut(fourSingles, { endsStalls: false }).at(-1))).toEqual([]);
  });
});
