import type { Move } from '../../game/state.ts';
import type { View } from '../../game/view.ts';
import type { Press } from '../../ui/input/gestures.ts';

/** For this many ms after a pause, a tap is still meant for the pause. */
const AFTER_PAUSE = 400;

interface TapParts {
  plays: (seat: number) => boolean;
  send: (move: Move) => void;
  now: () => number;
}

/** Decides what a tap on the board was meant for, since the board may change under it. */
export function createTaps({ plays, send, now }: TapParts) {
  let view: View;
  let openFrom = 0;
  let waiting: number[] = [];

  const keepsTurn = ({ pause, rules, seats }: View) =>
    pause?.reason === 'match' && (rules.matchKeepsTurn || seats.length === 1);

  /** A peek is too valuable for a stray finger to end. It has a button, and the keys. */
  function tapBackground({ byPointer }: Press) {
    const reason = view.pause?.reason;
    if (reason === 'miss' || (reason === 'peek' && !byPointer)) send({ type: 'resume' });
  }

  return {
    tapBackground,

    tapCard(card: number, press: Press) {
      if (view.phase === 'flipping') {
        if (press.began >= openFrom && plays(view.turn)) send({ type: 'flip', card });
      } else if (!keepsTurn(view)) tapBackground(press);
      else if (plays(view.turn) && view.cards[card]?.state === 'down') {
        // Whoever has found a match need not wait for it.
        if (waiting.push(card) === 1) send({ type: 'resume' });
      }
    },

    see(next: View, before: View | undefined) {
      view = next;
      if (view.pause || !before?.pause) return;
      // Nobody has aimed at a pause that was too short to see.
      if (!keepsTurn(before))
        openFrom = now() + Math.min(AFTER_PAUSE, before.pause.most ?? AFTER_PAUSE);
      for (const card of waiting) send({ type: 'flip', card });
      waiting = [];
    },
  };
}
