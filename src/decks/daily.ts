import { player, SOLO_PLAN, type Plan } from '../game/plan.ts';
import { pick, seeded } from '../game/random.ts';
import { isComputer } from '../game/state.ts';

// Named here, so that a deck added to one copy of the game does not change its daily deal.
const DECKS = ['animals', 'food', 'nature', 'seaside', 'things', 'vehicles'];
const PAIRS = 12;

/** The solo deal that everyone gets on a calendar day, for the first person of the last set-up. */
export function dailyPlan(today: Date, last: Plan | null): Plan {
  const seed = `daily-${today.getFullYear()}-${today.getMonth() + 1}-${today.getDate()}`;
  const regular = last?.players.find((each) => !isComputer(each)) ?? player('person');
  const players = [{ ...regular, kind: 'person' as const }];
  return { ...SOLO_PLAN, deck: pick(DECKS, seeded(seed)), pairs: PAIRS, players, seed };
}
