import type { View } from '../game/view.ts';
import { memoised } from './memoised.ts';

/** The turns that the best solo play takes on average, or null where that is not known exactly. */
export function parFor({ seats, rules, sharedFaces, cards }: View): number | null {
  if (seats.length === 1 && rules.open) return cards.length / rules.groupSize;
  if (seats.length > 1 || rules.groupSize > 2 || rules.peek || sharedFaces) return null;
  return (rules.split ? splitPar : soloPar)(cards.length / 2);
}

/** It is best to turn a new card, then its mate if known, and otherwise another new one. */
export function soloPar(size: number): number {
  const turns = memoised((pairs: number, singles: number): number => {
    if (singles === pairs) return pairs;
    const unseen = 2 * pairs - singles;
    const strangers = unseen - singles;
    const found = singles && singles * turns(pairs - 1, singles - 1);
    // A second card that fits the first is free; one that fits a single costs a turn to collect.
    const paired = (1 + singles) * turns(pairs - 1, singles) + singles;
    const unpaired = strangers > 2 ? (strangers - 2) * turns(pairs, singles + 2) : 0;
    return 1 + (found + (strangers * (paired + unpaired)) / (unseen - 1)) / unseen;
  });
  return turns(size, 0);
}

/** It is best to learn all but one of the questions, two a turn, after which no answer misses. */
export const splitPar = (size: number): number => (size - 1) / 2 + size;

/** The most turns that earn three stars. Par is only an average, so there is some slack. */
export const turnsForTop = (par: number): number => Math.ceil(1.15 * par);

/** One to three stars for a solo game. */
export const starsFor = (turns: number, par: number): number =>
  turns <= turnsForTop(par) ? 3 : turns <= Math.ceil(1.75 * par) ? 2 : 1;
