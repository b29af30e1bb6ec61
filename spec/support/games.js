import { makeDeck } from '../../src/decks/deck.ts';
import { draw } from '../../src/decks/draw.ts';
import { init } from '../../src/game/init.ts';
import { isFailure } from '../../src/common/failure.ts';
import { range } from '../../src/common/list.ts';
import { SOLO_PLAN, player } from '../../src/game/plan.ts';
import { transition } from '../../src/game/transition.ts';
import { fits } from '../../src/game/turns.ts';

export const AREA = { width: 1200, height: 800 };

/** A deck from rows of two texts. */
export const textDeck = (rows, fields) =>
  makeDeck({
    id: 'words',
    title: 'Words',
    pairs: rows.map(([front, back], index) => ({
      id: String(index),
      faces: [{ text: front }, { text: back }],
    })),
    ...fields,
  });

export const twinDeck = (pairs) => textDeck(range(pairs).map((n) => [`face ${n}`, `face ${n}`]));

/** A new game. `kinds` are the seats; any other field is a house rule. */
export function newGame(options = {}) {
  const { pairs = 4, deck = twinDeck(pairs), kinds = ['person', 'person'], ...rest } = options;
  const { players = kinds.map((kind, seat) => player(kind, `P${seat}`)), ...others } = rest;
  const { seed = 'spec', id = 'game', first = 0, ...rules } = others;
  const plan = {
    deck: deck.id,
    pairs,
    players,
    first,
    seed,
    rules: { ...SOLO_PLAN.rules, ...rules },
  };
  return init({ ...draw(deck, plan, seed), id, now: 1_800_000_000_000, seed, area: AREA });
}

/** Makes moves as the seat to move: a number flips that card, a text is a move's type. */
export function play(state, ...moves) {
  for (const move of moves) {
    const event = { number: { type: 'flip', card: move }, string: { type: move } }[typeof move];
    const at = state.log.length * 1000;
    const next = transition(state, state.position.turn, { ...(event ?? move), at });
    if (isFailure(next)) throw new Error(`Refused: ${next.cause}`);
    state = next;
  }
  return state;
}

export const cardsLeft = ({ position }) =>
  range(position.owners.length).filter((card) => position.owners[card] === null);

/** The cards of one match that is still on the board. */
export const aMatch = (state) =>
  cardsLeft(state).reduce(
    (match, card) =>
      match.every((held) => fits(state.cards[held], state.cards[card])) ? [...match, card] : match,
    [],
  );

/** Two cards on the board that do not match. */
export function aMiss(state) {
  const [first, ...others] = cardsLeft(state);
  return [first, others.find((card) => !fits(state.cards[first], state.cards[card]))];
}

export const playMatch = (state) => play(state, ...aMatch(state), 'resume');
export const playMiss = (state) => play(state, ...aMiss(state), 'resume');
export const finish = (state) =>
  state.position.phase === 'done' ? state : finish(playMatch(state));
