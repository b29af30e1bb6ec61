import { project } from '../../src/game/view.ts';
import { createTaps } from '../../src/screens/game/taps.ts';
import { aMatch, aMiss, newGame, play } from '../support/games.js';

/** A board whose taps are made at given times, and take effect at once. */
function boardAt(state) {
  let [time, view] = [0, undefined];
  const moves = [];
  const taps = createTaps({ plays: () => true, send: (move) => moves.push(move), now: () => time });
  function show(next) {
    const before = view;
    [state, view] = [next, project(next, null)];
    taps.see(view, before);
  }
  show(state);
  return {
    tap(card, at, byPointer = true) {
      time = at;
      taps.tapCard(card, { began: at, byPointer });
      while (moves.length > 0) show(play(state, moves.shift()));
      return state.position;
    },
    drag(from, to) {
      taps.dragCard(from, to, { began: time, byPointer: true });
      while (moves.length > 0) show(play(state, moves.shift()));
      return state.position;
    },
    endPause(at) {
      time = at;
      show(play(state, 'resume'));
    },
  };
}

describe('A tap on the board', () => {
  const game = newGame({ pace: 3000 });
  const missed = play(game, ...aMiss(game));

  it('ends a miss, and its double turns no card for the next player', () => {
    const board = boardAt(missed);
    expect(board.tap(7, 1000).turn).toBe(1);
    expect(board.tap(7, 1130).up).toEqual([]);
    expect(board.tap(7, 1500).up).toEqual([7]);
  });

  it('turns no card just after a miss has run out', () => {
    const board = boardAt(missed);
    board.endPause(3000);
    expect(board.tap(7, 3100, false).up).toEqual([]);
  });

  it('counts during one’s own match', () => {
    const match = aMatch(game);
    const next = [...game.cards.keys()].find((card) => !match.includes(card));
    expect(boardAt(play(game, ...match)).tap(next, 100).up).toEqual([next]);
  });

  it('does not count during a match that ends the turn', () => {
    const alternating = newGame({ matchKeepsTurn: false });
    const match = aMatch(alternating);
    const next = [...game.cards.keys()].find((card) => !match.includes(card));
    expect(boardAt(play(alternating, ...match)).tap(next, 100).up).toEqual(match);
  });

  it('leaves a peek alone, which a key ends', () => {
    const board = boardAt(newGame({ peek: true }));
    expect(board.tap(0, 1000).pause).toBe('peek');
    expect(board.tap(0, 2000, false).pause).toBeNull();
  });
});

describe('A drag between open cards', () => {
  it('completes a triple, whichever way the third card is dragged', () => {
    const game = newGame({ open: true, groupSize: 3 });
    const [first, second, third] = aMatch(game);
    for (const ends of [
      [third, first],
      [first, third],
    ]) {
      expect(boardAt(play(game, first, second)).drag(...ends).pause).toBe('match');
    }
  });

  it('counts during one’s own match', () => {
    const game = newGame({ open: true });
    const matched = play(game, ...aMatch(game));
    const next = aMatch(matched);
    expect(boardAt(matched).drag(...next).up).toEqual(next);
  });
});
