import { dailyPlan } from '../../decks/daily.ts';
import { writePlan } from '../../formats/game-link.ts';
import type { Needs } from '../screen.ts';

type DailyNeeds = Needs<'redirect' | 'settings' | 'games'>;

/** Deals today's game or, if it was begun, resumes it. */
export default async function daily({ redirect, settings, games }: DailyNeeds) {
  const plan = dailyPlan(new Date(), settings.get().plan);
  for (const { id } of (await games.unfinished()).filter(({ deck }) => deck.id === plan.deck)) {
    if ((await games.load(id))?.seed === plan.seed) return redirect('game', { id });
  }
  redirect('new', writePlan(plan));
}
