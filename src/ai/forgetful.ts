import { cellOf } from '../game/grid.ts';
import { pick } from '../game/random.ts';
import type { View } from '../game/view.ts';
import { fitsHeld, greedy, sureCard, type Strategy } from './greedy.ts';
import { inReach, type Memory } from './memory.ts';

/** The chance that a turn wipes a remembered card, on a board of `USUAL_CARDS`. */
const FORGETTING = {
  gentle: 0.4,
  easy: 0.2,
  medium: 0.1,
  hard: 0.035,
  master: 0,
};
const USUAL_CARDS = 24;
const MOST_FORGETTING = 0.7;

/** A larger board takes more turns, so the same level must hold each card for longer. */
export const forgettingOf = (level: keyof typeof FORGETTING, cards: number): number =>
  Math.min(MOST_FORGETTING, (FORGETTING[level] * USUAL_CARDS) / cards);

/** Greedy, but when the mate has only just slipped its mind it turns the card next to it. */
export const forgetful: Strategy = (view, memory, random) => {
  const slips = sureCard(view, memory) === undefined ? nearMisses(view, memory) : [];
  return slips.length > 0 ? pick(slips, random) : greedy(view, memory, random);
};

function nearMisses(view: View, memory: Memory): number[] {
  const mate = memory.hazy.find((card) => fitsHeld(view, memory, card));
  if (memory.held.length === 0 || mate === undefined) return [];
  return inReach(view, memory, memory.unknown).filter((card) => adjoin(view, card, mate));
}

function adjoin(view: View, card: number, mate: number): boolean {
  const [one, other] = [cellOf(view, card), cellOf(view, mate)];
  return Math.abs(one.column - other.column) + Math.abs(one.row - other.row) === 1;
}
