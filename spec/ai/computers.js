import { chooseCard } from '../../src/ai/choose.ts';
import { range } from '../../src/common/list.ts';
import { project } from '../../src/game/view.ts';
import { newGame, play } from '../support/games.js';

export const moverView = (state) => project(state, state.position.turn);

/** A game in which cards 0 and 1 are mates, then 2 and 3, and so on. */
export function orderedGame(options) {
  const state = newGame(options);
  return { ...state, cards: state.cards.toSorted((one, other) => one.group - other.group) };
}

/** Plays whole turns, each given as its cards. */
export const playTurns = (state, ...turns) =>
  play(state, ...turns.flatMap((cards) => [...cards, 'resume']));

/** Every state from this one to the end, with computers in all seats. */
export function playOut(state, { endsStalls = true } = {}) {
  const states = [state];
  for (const step of range(5000)) {
    const { phase, pause } = states[step].position;
    if (phase === 'done') return states;
    const rest = pause === 'stall' ? { type: 'settle', end: endsStalls } : 'resume';
    states.push(play(states[step], pause ? rest : chooseCard(moverView(states[step]))));
  }
  throw new Error('The game does not end');
}
