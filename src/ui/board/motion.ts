import { hintFor } from '../../game/hint.ts';
import type { View } from '../../game/view.ts';
import { prefersStill } from '../still.ts';
import type { Board } from './board.ts';

// Motion is started from script, so it leaves no trace on a card that is down again.

/** The half of a flip that the eye follows. The new side is on show from the first frame. */
const turnOver = (from: number) => ({
  transform: [`perspective(40rem) rotateY(${from}deg) scale(1.1)`, 'perspective(40rem)'],
});
const FLIP = { duration: 280, easing: 'cubic-bezier(0.2, 0.6, 0.3, 1)' };
const LIFT = {
  frames: { transform: turnOver(80).transform.toReversed() },
  timing: { duration: 200, easing: 'cubic-bezier(0, 0.8, 0.2, 1)' },
};
const WIGGLE = { rotate: ['0deg', '-7deg', '7deg', '-7deg', '7deg', '0deg', '0deg', '0deg'] };

/** More cards than this turn at once only after a peek, and would stutter. */
const MOST_FLIPS = 48;

/** A tapped card begins to turn at once, on its back. Its face waits until the move is stored. */
export function liftCard(board: Board, card: number) {
  const button = board.cardAt(card);
  if (button?.dataset.state === 'down' && !prefersStill()) button.animate(LIFT.frames, LIFT.timing);
}

export function turnCards(board: Board, before: View, view: View) {
  const turned = view.cards.flatMap(({ state }, card) =>
    (state === 'down') === (before.cards[card]?.state === 'down') ? [] : [{ card, state }],
  );
  if (turned.length === 0 || turned.length > MOST_FLIPS || prefersStill()) return;
  for (const { card, state } of turned) {
    board.cardAt(card)?.animate(turnOver(state === 'down' ? 80 : -80), FLIP);
  }
}

/** Draws the eye to a hint, if one is due. */
export function showHint(board: Board, view: View): Animation | undefined {
  const card = hintFor(view);
  if (card === null) return undefined;
  board.cardAt(card)?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  if (prefersStill()) return undefined;
  return board.cardAt(card)?.animate(WIGGLE, { duration: 1200, delay: 400, iterations: 4 });
}
