import type { Draw } from '../game/init.ts';
import type { Plan } from '../game/plan.ts';
import { seeded, shuffled } from '../game/random.ts';
import { MAX_PAIRS } from '../game/state.ts';
import type { GameSummary } from '../game/summary.ts';
import { chooseCards } from './choose.ts';
import { isSplit, type Deck, type Pair } from './deck.ts';

/** A round in which a pair was missed counts for this much of a round's practice. */
const MISSED_PRACTICE = 0.25;

export type Round = Pick<GameSummary, 'dealt' | 'missed'>;

/**
 * The cards and rules that a plan asks for; `init` then lays them out. There are no cards if the
 * deck has no complete pair. `rounds` are the earlier games with this deck.
 */
export function draw(deck: Deck, plan: Plan, seed: string, rounds: readonly Round[] = []): Draw {
  const { players, first, rules } = plan;
  const candidates = leastPractised(
    shuffled(deck.pairs, seeded(`pairs ${seed}`)),
    rounds,
    plan.wanted,
  );
  const cards = chooseCards(deck, candidates, plan.pairs, rules.groupSize);
  // Where pairs share faces, how many fit depends on their order. The set-up promised the deck's.
  const isShort = cards.length < plan.pairs * rules.groupSize;
  const promised = isShort ? chooseCards(deck, deck.pairs, plan.pairs, rules.groupSize) : cards;
  return {
    deck: { id: deck.id, title: deck.title },
    cards: promised.length > cards.length ? promised : cards,
    players,
    first,
    rules: {
      ...rules,
      peek: rules.peek && !rules.open,
      split: rules.split && rules.groupSize === 2 && isSplit(deck),
    },
  };
}

/** The largest board that a deck is sure to fill, in matches. */
export const largestDeal = (deck: Deck, groupSize: number): number =>
  chooseCards(deck, deck.pairs, MAX_PAIRS, groupSize).length / groupSize;

function leastPractised(pairs: Pair[], rounds: readonly Round[], wanted: string[] = []): Pair[] {
  const practice = new Map(wanted.map((id) => [id, -Number.MAX_VALUE]));
  const of = (id: string) => practice.get(id) ?? 0;
  for (const { dealt, missed } of rounds) {
    const misses = new Set(missed);
    for (const id of dealt) practice.set(id, of(id) + (misses.has(id) ? MISSED_PRACTICE : 1));
  }
  return pairs.sort((one, other) => of(one.id) - of(other.id));
}
