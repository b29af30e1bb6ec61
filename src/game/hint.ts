import { at } from '../common/list.ts';
import { hasMarks } from './help.ts';
import { matesAmong } from './moments.ts';
import { freeCards, type View } from './view.ts';

const MISSES_BEFORE_HINT = 3;

function keepsMissing({ turns, turn }: View): boolean {
  const own = turns.filter(({ seat, result }) => seat === turn && result !== 'open');
  const recent = own.slice(-MISSES_BEFORE_HINT).filter(({ result }) => result === 'miss');
  return recent.length === MISSES_BEFORE_HINT;
}

/** For a player with hints or help: a card already seen that leads to a match. */
export function hintFor(view: View): number | null {
  const player = at(view.seats, view.turn);
  const isDue = (player.hints && keepsMissing(view)) || hasMarks(player, view.turn, view.turns);
  if (view.phase !== 'flipping' || !isDue) return null;

  const up = [...view.cards.keys()].filter((card) => view.cards[card]?.state === 'up');
  const [[first], free] = [up, freeCards(view)];
  if (first === undefined) return free.find((card) => matesAmong(view, card, free)) ?? null;
  return matesAmong(view, first, [...up, ...free])?.find((card) => free.includes(card)) ?? null;
}
