import { BUILT_IN } from '../../decks/catalog.ts';
import { largestDeal } from '../../decks/draw.ts';
import { rematchOf, SIZES, type Plan } from '../../game/plan.ts';
import { isNewBest } from '../../game/records.ts';
import type { View } from '../../game/view.ts';
import { t } from '../../i18n/messages.ts';
import type { Needs, Outlook } from '../screen.ts';

export type OutlookNeeds = Needs<'games' | 'decks'>;

/** Where to go after a game on this device: again, on through a word list, or to a bigger board. */
export async function outlookFor(
  view: View,
  deal: (plan: Plan) => void,
  { games, decks }: OutlookNeeds,
): Promise<Outlook> {
  const plan = rematchOf(view);
  const [deck, finished] = await Promise.all([
    decks.find(plan.deck),
    view.seats.length === 1 ? games.finished() : [],
  ]);
  const largest = deck ? largestDeal(deck, plan.rules.groupSize) : plan.pairs;
  const bigger = Math.min(largest, SIZES.find((size) => size > plan.pairs) ?? largest);
  // Such a deck rotates, so its rematch brings the pairs that have not come up yet.
  const hasMoreWords =
    BUILT_IN.get(plan.deck)?.category !== 'pictures' && view.textWidth > 0 && largest > plan.pairs;

  const steps: Outlook['steps'] = [
    hasMoreWords
      ? { icon: 'play', label: t('end.next-words'), take: () => deal(plan) }
      : {
          icon: 'again',
          label: t(view.seats.length > 1 ? 'end.rematch' : 'end.again'),
          take: () => deal(plan),
        },
  ];
  if (bigger > plan.pairs) {
    steps.push({
      icon: 'grow',
      label: t('end.bigger'),
      take: () => deal({ ...plan, pairs: bigger }),
    });
  }
  return { steps, isNewBest: isNewBest(view.id, finished) };
}
