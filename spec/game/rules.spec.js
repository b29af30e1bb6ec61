import start from '../../data/start.json' with { type: 'json' };
import { readFileSync } from 'node:fs';
import * as v from 'valibot';
import { range } from '../../src/common/list.ts';
import { momentsOf } from '../../src/game/moments.ts';
import { pauseOf, thinkingTime } from '../../src/game/pace.ts';
import { player } from '../../src/game/plan.ts';
import { seeded, shuffled } from '../../src/game/random.ts';
import { continues, ValidState } from '../../src/game/replay.ts';
import { State } from '../../src/game/state.ts';
import { START } from '../../src/game/start.ts';
import { transition } from '../../src/game/transition.ts';
import { project } from '../../src/game/view.ts';
import { aMatch, aMiss, finish, newGame, play, playMatch, playMiss } from '../support/games.js';

const flip = (state, seat, card) => transition(state, seat, { type: 'flip', card, at: 0 });
const seatsOf = (state, field) => project(state, null).seats.map((seat) => seat[field]);
const repeat = (times, step, state) => range(times).reduce((last) => step(last), state);

describe('A new game', () => {
  const paths = (value) =>
    Object.entries(value).flatMap(([key, inner]) => [
      key,
      ...(inner?.constructor === Object ? paths(inner).map((path) => `${key}.${path}`) : []),
    ]);

  it('takes its fields and defaults from data/start.json', () => {
    const state = newGame();
    expect(paths(state)).toEqual(paths(START));
    expect(state.rules).toEqual({ ...start.rules, split: false });
    expect({ ...state.position, owners: [] }).toEqual(start.position);
    expect(v.parse(State, state)).toEqual(state);
  });

  it('has every field described', () => {
    const source = ['state', 'rules'].map((name) => readFileSync(`src/game/${name}.ts`)).join();
    const described = [...source.matchAll(/^ {2}(\w+): .* \/\/ /gm)].map(([, name]) => name);
    const fields = [START, START.rules, START.position].flatMap(Object.keys);
    expect(described).toEqual(jasmine.arrayContaining(fields));
  });

  it('is the same for the same seed, and differs for another', () => {
    expect(newGame({ seed: 'a', pairs: 12 })).toEqual(newGame({ seed: 'a', pairs: 12 }));
    expect(newGame({ seed: 'a', pairs: 12 }).cards).not.toEqual(newGame({ pairs: 12 }).cards);
  });

  it('is shuffled without bias, even by seeds that differ in one digit', () => {
    const counts = {};
    for (const seed of range(24_000)) {
      const order = shuffled([...'abcd'], seeded(String(seed))).join('');
      counts[order] = (counts[order] ?? 0) + 1;
    }
    const chiSquare = Object.values(counts).reduce((sum, n) => sum + (n - 1000) ** 2 / 1000, 0);
    expect(Object.keys(counts)).toHaveSize(24);
    expect(chiSquare).toBeLessThan(49.7); // p = 0.001 with 23 degrees of freedom
  });
});

describe('The rules', () => {
  const game = newGame();

  it('score two points for a match and keep the turn', () => {
    const state = playMatch(game);
    expect(seatsOf(state, 'score')).toEqual([2, 0]);
    expect(state.position.turn).toBe(0);
  });

  it('leave a miss up until the pause ends, then pass the turn', () => {
    const viewing = play(game, ...aMiss(game));
    expect(viewing.position).toEqual({
      ...game.position,
      phase: 'viewing',
      pause: 'miss',
      up: aMiss(game),
    });
    expect(play(viewing, 'resume').position).toEqual({ ...game.position, turn: 1 });
  });

  it('refuse with a reason', () => {
    const [won] = aMatch(game);
    const miss = aMiss(game);
    const third = range(8).find((card) => !miss.includes(card));
    expect(flip(game, 1, 0)).toEqual({ cause: 'not-your-turn' });
    expect(flip(game, 2, 0)).toEqual({ cause: 'no-such-seat' });
    for (const card of [-1, 8, 0.5, NaN]) {
      expect(flip(game, 0, card)).toEqual({ cause: 'no-such-card' });
    }
    expect(flip(play(game, 0), 0, 0)).toEqual({ cause: 'card-up' });
    expect(flip(playMatch(game), 0, won)).toEqual({ cause: 'card-won' });
    expect(flip(play(game, ...miss), 0, third)).toEqual({ cause: 'not-now' });
    expect(flip(finish(game), 0, 0)).toEqual({ cause: 'game-over' });
  });

  it('make every player in a tie a winner', () => {
    const tied = finish(playMiss(playMatch(playMatch(game))));
    expect(seatsOf(tied, 'winner')).toEqual([true, true]);
    expect(seatsOf(finish(game), 'winner')).toEqual([true, false]);
  });

  it('pass the turn after a match with one turn each', () => {
    expect(playMatch(newGame({ matchKeepsTurn: false })).position.turn).toBe(1);
  });

  it('take three cards for a triple, and stop at the first that does not fit', () => {
    const triples = newGame({ groupSize: 3 });
    expect(play(triples, ...aMatch(triples).slice(0, 2)).position.phase).toBe('flipping');
    expect(seatsOf(playMatch(triples), 'score')).toEqual([3, 0]);
    expect(play(triples, ...aMiss(triples)).position.pause).toBe('miss');
  });

  it('show every card during a peek, and then let the first seat start', () => {
    const peek = newGame({ peek: true, first: 1 });
    const states = (state) => new Set(project(state, 0).cards.map((card) => card.state));
    expect(states(peek)).toEqual(new Set(['up']));
    expect(states(play(peek, 'resume'))).toEqual(new Set(['down']));
    expect(play(peek, 'resume').position.turn).toBe(1);
  });
});

describe('A stall', () => {
  const duel = newGame({ kinds: ['person', 'master'] });
  const stalled = repeat(7, playMiss, duel); // the first miss shows new cards

  it('comes after six idle turns against a master, and in no other game', () => {
    expect(repeat(6, playMiss, duel).position.pause).toBeNull();
    expect(stalled.position.pause).toBe('stall');
    for (const kinds of [
      ['person', 'hard'],
      ['person', 'master', 'person'],
    ]) {
      expect(repeat(20, playMiss, newGame({ kinds })).position.pause).toBeNull();
    }
  });

  it('ends the game, or lets it go on for good', () => {
    expect(play(stalled, { type: 'settle', end: true }).position.phase).toBe('done');
    const onward = repeat(20, playMiss, play(stalled, { type: 'settle', end: false }));
    expect(project(onward, 1)).toEqual(
      jasmine.objectContaining({ phase: 'flipping', playsOn: true }),
    );
  });
});

describe('The pace', () => {
  const missWith = (paces, pace = 3000) => {
    const players = paces.map((own) => ({ ...player('person'), pace: own }));
    const game = newGame({ players: [...players, player('easy')], pace });
    return play(game, ...aMiss(game));
  };
  const times = (...args) => [pauseOf(missWith(...args)).least, pauseOf(missWith(...args)).most];

  it('lets a tap end a miss after 0.6 s, or the pace if shorter', () => {
    expect(times([null, null])).toEqual([600, 3000]);
    expect(times([null, null], 200)).toEqual([200, 200]);
    expect(times([null], 'tap')).toEqual([600, null]);
  });

  it('is the slowest at the table, and a chosen time cannot be cut short by another', () => {
    expect(times([1000, 8000])).toEqual([8000, 8000]);
    expect(times([1000, 1000])).toEqual([1000, 1000]);
    expect(times([5000, 'tap'])).toEqual([5000, null]);
    expect(times([8000])).toEqual([600, 8000]);
  });

  it('has computers wait a third of it, or a second', () => {
    expect(thinkingTime(missWith([null], 900))).toBe(300);
    expect(thinkingTime(missWith(['tap']))).toBe(1000);
  });
});

describe('A stored game', () => {
  const state = playMiss(playMatch(newGame()));

  it('is unsound if it could not have been played', () => {
    const damaged = [
      { ...state, position: { ...state.position, turn: 0 } },
      { ...state, log: state.log.slice(1) },
      { ...state, cards: state.cards.with(0, { ...state.cards[0], group: 99 }) },
      { ...newGame(), first: 5 },
      { ...state, cards: state.cards.with(0, { ...state.cards[0], face: { picture: '../x' } }) },
    ];
    expect(v.is(ValidState, state)).toBeTrue();
    for (const other of damaged) expect(v.is(ValidState, other)).toBeFalse();
  });

  it('continues its earlier self, and not a copy that went another way', () => {
    expect(continues(playMatch(state), state)).toBeTrue();
    expect(continues(state, playMatch(state))).toBeFalse();
    expect(continues(playMatch(playMatch(state)), playMiss(state))).toBeFalse();
  });
});

describe('Moments', () => {
  it('tell memory from luck', () => {
    const game = newGame({ pairs: 5 });
    const [a, b, c, d] = range(4).map((group) =>
      range(10).filter((card) => game.cards[card].group === group),
    );
    const turns = [[a[0], b[0]], [c[0], a[1]], a, [b[1], c[0]], d];
    const state = play(game, ...turns.flatMap((cards) => [...cards, 'resume']));
    expect(momentsOf(project(state, null))).toEqual([
      { kind: 'gift', seat: 1, turn: 1, card: a[1] },
      { kind: 'recalled', seat: 0, turn: 2, card: a[0] },
      { kind: 'missed', seat: 0, turn: 3, card: b[1] },
      { kind: 'lucky', seat: 1, turn: 4, card: d[0] },
    ]);
  });

  it('of a solo game include a turn that was spent on a seen card', () => {
    const game = newGame({ kinds: ['person'] });
    const miss = aMiss(game);
    const state = play(game, ...miss, 'resume', ...miss, 'resume');
    expect(momentsOf(project(state, null))).toEqual([
      { kind: 'again', seat: 0, turn: 1, card: miss[0] },
    ]);
  });
});
