import { at } from '../common/list.ts';
import { isClassicDuel } from '../game/duel.ts';
import { halfOf } from '../game/grid.ts';
import { pick } from '../game/random.ts';
import type { View } from '../game/view.ts';
import { richestMove } from './expected-pairs.ts';
import { sureCard, type Strategy } from './greedy.ts';
import { inReach, type Memory } from './memory.ts';
import { bestMove, bestPlan, type TurnPlan } from './values.ts';

/** Plans a turn in which no match is known, from the position as the turn began. */
export type Planner = (view: View, pairs: number, singles: number) => TurnPlan;

/** How many new cards each plan turns before it falls back on known ones. */
const NEW_CARDS: Record<TurnPlan, number> = { two: Infinity, one: 1, wait: 0 };

/** Takes what it knows, and otherwise turns new or known cards as the plan says. */
export const following =
  (planner: Planner): Strategy =>
  (view, memory, random) => {
    const { held, known, unknown } = memory;
    const sure = sureCard(view, memory);
    if (sure !== undefined) return sure;
    const pairs = (held.length + known.length + unknown.length) / view.rules.groupSize;
    const isOld = shownEarlier(view);
    const singles = known.length + held.filter(isOld).length;
    const holdsBack = held.length >= NEW_CARDS[planner(view, pairs, singles)];
    const safe = holdsBack ? inReach(view, memory, known.filter(isOld)) : [];
    return pick(safe.length > 0 ? safe : promising(view, memory), random);
  };

/** Whether an earlier turn showed a card. One remembered from a peek may be news to the others. */
function shownEarlier({ turns }: View): (card: number) => boolean {
  const shown = new Set(turns.flatMap(({ cards, result }) => (result === 'miss' ? cards : [])));
  return (card) => shown.has(card);
}

/** On a split board, a card from the half less well known is likelier to have a known mate. */
function promising(view: View, memory: Memory): number[] {
  const cards = inReach(view, memory, memory.unknown);
  if (!view.rules.split) return cards;
  const inHalf = (half: number) => cards.filter((card) => halfOf(view, card) === half);
  const [questions, answers] = [inHalf(0), inHalf(1)];
  return questions.length >= answers.length ? questions : answers;
}

const optimal: Planner = ({ seats, turn, playsOn }, pairs, singles) => {
  const lead = (at(seats, turn).score - at(seats, 1 - turn).score) / 2;
  const plan = bestPlan(pairs, singles, lead);
  return plan === 'wait' && playsOn ? bestMove(pairs, singles, lead) : plan;
};

/** What did best in simulation. It never waits, so every turn brings the end nearer. */
const heuristic: Planner = ({ seats, rules }, pairs, singles) => {
  if (seats.length === 1) return 'two';
  if (rules.groupSize > 2) return 'one';
  // With one unseen pair left, a known card would hand the whole board to the next player.
  if (pairs - singles <= 1) return 'two';
  return rules.matchKeepsTurn ? richestMove(seats.length, pairs, singles) : 'one';
};

export const master = following((view, pairs, singles) =>
  (isClassicDuel(view) ? optimal : heuristic)(view, pairs, singles),
);
