import { upCards } from '../../game/cards.ts';
import { halfOf } from '../../game/grid.ts';
import type { Move } from '../../game/move.ts';
import type { View } from '../../game/view.ts';
import type { Press } from '../../ui/input/gestures.ts';

/** For this many ms after a pause, a tap is still meant for the pause. */
const AFTER_PAUSE = 400;

/** A chosen card goes back at a second tap, but not at a double one. */
const DOUBLE_TAP = 600;

interface TapParts {
  plays: (seat: number) => boolean;
  send: (move: Move) => void;
  now: () => number;
}

/** Decides what a tap on the board was meant for, since the board may change under it. */
export function createTaps({ plays, send, now }: TapParts) {
  let view: View;
  let openFrom = 0;
  let chosenAt = -Infinity;
  const waiting = new Set<number>();
  let called: number | undefined;

  const keepsTurn = ({ pause, rules, seats }: View) =>
    pause?.reason === 'match' && (rules.matchKeepsTurn || seats.length === 1);

  /** A peek is too valuable for a stray finger to end. It has a button, and the keys. */
  function tapBackground({ byPointer }: Press) {
    const reason = view.pause?.reason;
    if (reason === 'miss' || (reason === 'peek' && !byPointer)) send({ type: 'resume' });
  }

  const flip = (card: number) => send({ type: 'flip', card });
  const chosen = () => upCards(view);
  const isLeft = (card: number) => view.cards[card]?.state !== 'matched';
  const mayFlip = ({ began }: Press) =>
    view.phase === 'flipping' && began >= openFrom && plays(view.turn);

  /** Among open cards, a second question is a change of mind and not a miss. */
  function choose(card: number, { began }: Press) {
    const isRival = (other: number) =>
      view.rules.split && other !== card && halfOf(view, other) === halfOf(view, card);
    if (chosen().includes(card) && began - chosenAt < DOUBLE_TAP) return;
    chosenAt = began;
    [...chosen().filter(isRival), card].forEach(flip);
  }

  /** Whoever has found a match, or has typed the next card's number, need not wait. */
  function flipAfterPause(cards: number[]) {
    for (const card of cards) waiting.add(card);
    send({ type: 'resume' });
  }

  return {
    tapBackground,
    call: (card: number) => (called = card),

    /** Chooses two open cards. What had been chosen goes back, unless it holds one of them. */
    dragCard(from: number, to: number, press: Press) {
      const [ends, held] = [[from, to], chosen()];
      const canPair = !view.rules.split || halfOf(view, from) !== halfOf(view, to);
      if (!view.rules.open || !canPair || !ends.every(isLeft)) return;
      const strays = ends.some((card) => held.includes(card)) ? [] : held;
      if (mayFlip(press)) [...strays, ...ends.filter((card) => !held.includes(card))].forEach(flip);
      else if (keepsTurn(view) && plays(view.turn)) flipAfterPause(ends);
    },

    tapCard(card: number, press: Press) {
      if (view.phase === 'flipping') {
        if (mayFlip(press)) (view.rules.open ? choose : flip)(card, press);
      } else if (!keepsTurn(view) && card !== called) tapBackground(press);
      else if (plays(view.turn) && isLeft(card)) flipAfterPause([card]);
    },

    see(next: View, before: View | undefined) {
      view = next;
      called = undefined;
      if (view.pause || !before?.pause) return;
      // Nobody has aimed at a pause that was too short to see.
      if (!keepsTurn(before)) {
        openFrom = now() + Math.min(AFTER_PAUSE, before.pause.most ?? AFTER_PAUSE);
      }
      waiting.forEach(flip);
      waiting.clear();
    },
  };
}
