import { range } from '../common/list.ts';
import { matesAmong } from './moments.ts';
import type { View } from './view.ts';

const MISSES_BEFORE_HINT = 3;

/** For a player with hints who keeps missing: a card already seen that leads to a match. */
export function hintFor(view: View): number | null {
  if (view.phase !== 'flipping' || !view.seats[view.turn]?.hints) return null;
  const own = view.turns.filter(({ seat, result }) => seat === view.turn && result !== 'open');
  const recent = own.slice(-MISSES_BEFORE_HINT).filter(({ result }) => result === 'miss');
  if (recent.length < MISSES_BEFORE_HINT) return null;

  const lying = (state: string) =>
    range(view.cards.length).filter((card) => view.cards[card]?.state === state);
  const [up, down] = [lying('up'), lying('down')];
  const [first] = up;
  if (first === undefined) return down.find((card) => matesAmong(view, card, down)) ?? null;
  return matesAmong(view, first, [...up, ...down])?.find((card) => down.includes(card)) ?? null;
}
