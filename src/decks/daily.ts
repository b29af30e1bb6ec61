import { seedOfDay } from '../game/day.ts';
import { regularOf, SOLO_PLAN, type Plan } from '../game/plan.ts';
import { pick, seeded } from '../game/random.ts';
import type { GameSummary } from '../game/summary.ts';
import { showsAll } from '../game/view.ts';

// Named here, so that a deck added to one copy of the game does not change its daily deal.
const DECKS = ['animals', 'food', 'nature', 'seaside', 'things', 'vehicles'];
const PAIRS = 12;

export const deckOfDay = (day: string): string => pick(DECKS, seeded(seedOfDay(day)));

/** The solo deal that everyone gets on a calendar day, at the pace of the last set-up. */
export const dailyPlan = (day: string, last: Plan): Plan => ({
  ...SOLO_PLAN,
  deck: deckOfDay(day),
  pairs: PAIRS,
  players: [regularOf(last)],
  rules: { ...SOLO_PLAN.rules, pace: last.rules.pace },
  seed: seedOfDay(day),
});

/** The day whose deal a game was, unless a link changed anything but its pace. */
export function dayPlayed({ daily, deck, size, rules }: GameSummary): string | null {
  const isPlain = size === PAIRS && rules.groupSize === 2 && !showsAll(rules);
  return daily && isPlain && deck.id === deckOfDay(daily) ? daily : null;
}
