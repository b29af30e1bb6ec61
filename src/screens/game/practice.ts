import { isComplete } from '../../decks/deck.ts';
import { FIRST_PLAN, type Plan } from '../../game/plan.ts';
import { isCalm } from '../../game/player.ts';
import { rematchOf } from '../../game/rematch.ts';
import type { View } from '../../game/view.ts';
import { t } from '../../i18n/messages.ts';
import { knowledgeOf, missedBy, progressIn, seatedAmong } from '../../people/progress.ts';
import type { Needs, Outlook, Step } from '../screen.ts';

/** A board of fewer pairs than this could be cleared by luck. */
const LEAST_PRACTICE = 4;

/** After open cards: the missed pairs and the next ones, until all are known. */
export async function learningOutlook(
  view: View,
  deal: (plan: Plan) => void,
  { decks, people, settings }: Needs<'decks' | 'people' | 'settings'>,
): Promise<Outlook> {
  const plan = rematchOf(view);
  const [deck, earlier] = await Promise.all([decks.find(plan.deck), decks.learners(plan.deck)]);
  const { learners } = progressIn(view, Infinity);
  const knowledge = knowledgeOf(seatedAmong(people.get(), [...earlier, ...learners], view.seats));
  const missed = [...new Set(learners.flatMap(({ seat }) => missedBy(view, seat)))];
  const left = (deck?.pairs ?? []).filter(
    (pair) => isComplete(pair) && knowledge(pair.id) !== 'known',
  );

  // A round of practice is small, and the boards after it must not stay so.
  const usual = plan.pairs > LEAST_PRACTICE ? 0 : (settings.get().plan ?? FIRST_PLAN).pairs;
  const steps: Step[] = [];
  if (missed.length > 0 && !isCalm(view)) {
    const pairs = Math.max(missed.length, Math.min(LEAST_PRACTICE, plan.pairs));
    steps.push({
      icon: 'again',
      label: t('end.practise'),
      take: () => deal({ ...plan, pairs, wanted: missed }),
    });
  }
  if (left.some(({ id }) => !missed.includes(id))) {
    steps.push({
      icon: 'play',
      label: t('end.next-words'),
      take: () => deal({ ...plan, pairs: Math.max(plan.pairs, usual) }),
    });
  }
  return {
    steps:
      steps.length > 0 ? steps : [{ icon: 'again', label: t('end.again'), take: () => deal(plan) }],
    ...(deck && left.length === 0 && { news: t('end.through') }),
  };
}
