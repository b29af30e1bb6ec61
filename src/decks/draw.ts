import type { Draw } from '../game/init.ts';
import type { Plan } from '../game/plan.ts';
import { seeded, shuffled } from '../game/random.ts';
import type { GameSummary } from '../game/summary.ts';
import { chooseCards } from './choose.ts';
import { isSplit, type Deck, type Pair } from './deck.ts';

/** A round in which a pair was missed counts for this much of a round's practice. */
const MISSED_PRACTICE = 0.25;

type Round = Pick<GameSummary, 'dealt' | 'missed'>;

/**
 * The cards and rules that a plan asks for; `init` then lays them out. There are no cards if the
 * deck has no complete pair. `rounds` are the earlier games with this deck.
 */
export function draw(deck: Deck, plan: Plan, seed: string, rounds: readonly Round[] = []): Draw {
  const { players, first, rules } = plan;
  const candidates = leastPractised(shuffled(deck.pairs, seeded(`pairs ${seed}`)), rounds);
  return {
    deck: { id: deck.id, title: deck.title },
    cards: chooseCards(deck, candidates, plan.pairs, rules.groupSize),
    players,
    first,
    rules: { ...rules, split: rules.split && rules.groupSize === 2 && isSplit(deck) },
  };
}

function leastPractised(pairs: Pair[], rounds: readonly Round[]): Pair[] {
  const practice = new Map<string, number>();
  const of = (id: string) => practice.get(id) ?? 0;
  for (const { dealt, missed } of rounds) {
    for (const id of dealt) practice.set(id, of(id) + (missed.includes(id) ? MISSED_PRACTICE : 1));
  }
  return pairs.sort((one, other) => of(one.id) - of(other.id));
}
