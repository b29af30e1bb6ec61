import { gameActions } from '../../src/screens/game/actions.ts';
import { editorActions } from '../../src/screens/editor/actions.ts';
import { ignore } from '../../src/ui/input/actions.ts';
import { setupActions } from '../../src/screens/setup/actions.ts';
import { textDeck } from '../support/games.js';

/** The cells of an action table that do anything. */
const liveCells = (action) =>
  Object.entries(action).flatMap(([from, row]) =>
    Object.keys(row)
      .filter((to) => row[to] !== ignore)
      .map((to) => `${from}.${to}`),
  );

describe("The game's action table", () => {
  function effectsOf(act) {
    const effects = [];
    const intent = (name) => (index) => effects.push(`${name} ${index}`);
    act(
      gameActions({ tapCard: intent('card'), dragCard: intent('drag'), openPile: intent('pile') }),
    );
    return effects;
  }

  it('has four cells that act', () => {
    expect(liveCells(gameActions({}))).toEqual([
      'board.board',
      'seat.seat',
      'background.background',
      'goOn.goOn',
    ]);
  });

  it('taps a card when both ends are that card, and else drags it', () => {
    expect(effectsOf(({ board }) => [board.board(3, 3), board.board(4, 5)])).toEqual([
      'card 3',
      'drag 4',
    ]);
  });

  it('opens the pile of a seat that is tapped', () => {
    expect(effectsOf(({ seat }) => [seat.seat(1, 1), seat.seat(0, 1)])).toEqual(['pile 1']);
  });
});

describe("The set-up's action table", () => {
  it('reorders the players', () => {
    let players = ['Ann', 'Bo', 'Cy'];
    setupActions((edit) => (players = edit(players))).seat.seat(2, 0);
    expect(players).toEqual(['Cy', 'Ann', 'Bo']);
  });
});

describe("The editor's action table", () => {
  function after(act) {
    let deck = textDeck([
      ['a', 'b'],
      ['c', 'd'],
    ]);
    deck.pairs[0].faces[0] = { text: 'a', picture: 'own', alt: 'mine' };
    let opened = '';
    act(
      editorActions({
        edit: (change) => (deck = change(deck)),
        art: (index) => `art${index}`,
        openFace: (face) => (opened = ` opened ${face}`),
      }),
    );
    return (
      deck.pairs
        .map(({ faces }) => faces.map((face) => Object.values(face).join('+')).join())
        .join(' ') + opened
    );
  }

  const cells = {
    'library.face': [(action) => action.library.face(7, 0), 'a+art7,b c,d'],
    'library.pair': [(action) => action.library.pair(7, 1), 'a+own+mine,b c+art7,d+art7'],
    'face.face': [
      (action) => [action.face.face(0, 3), action.face.face(1, 1)],
      'a,b c,d+own+mine opened 1',
    ],
    'face.bin': [(action) => action.face.bin(0, 0), 'a,b c,d'],
    'pair.face': [(action) => action.pair.face(0, 3), 'c,d a+own+mine,b'],
    'pair.pair': [(action) => action.pair.pair(0, 1), 'c,d a+own+mine,b'],
    'pair.bin': [(action) => action.pair.bin(0, 0), 'c,d'],
  };

  it('acts in these cells alone', () =>
    expect(liveCells(editorActions({}))).toEqual(Object.keys(cells)));
  for (const [cell, [act, expected]] of Object.entries(cells)) {
    it(`does the job of ${cell}`, () => expect(after(act)).toBe(expected));
  }
});
