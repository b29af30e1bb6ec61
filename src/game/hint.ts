import { at } from '../common/list.ts';
import { freeCards, upCards } from './cards.ts';
import { hasMarks } from './help.ts';
import { matesAmong } from './moments.ts';
import { turnsPlayed } from './turns.ts';
import type { View } from './view.ts';

const MISSES_BEFORE_HINT = 3;

function keepsMissing({ turns, turn }: View): boolean {
  const recent = turnsPlayed(turns, turn)
    .slice(-MISSES_BEFORE_HINT)
    .filter(({ result }) => result === 'miss');
  return recent.length === MISSES_BEFORE_HINT;
}

/** For a player with hints or help: a card already seen that leads to a match. */
export function hintFor(view: View): number | null {
  const player = at(view.seats, view.turn);
  const isDue = (player.hints && keepsMissing(view)) || hasMarks(player, view.turn, view.turns);
  if (view.phase !== 'flipping' || !isDue) return null;

  const up = upCards(view);
  const [[first], free] = [up, freeCards(view)];
  if (first === undefined) return free.find((card) => matesAmong(view, card, free)) ?? null;
  return matesAmong(view, first, [...up, ...free])?.find((card) => free.includes(card)) ?? null;
}
