import { at } from '../../common/list.ts';
import { isForLearning } from '../../decks/catalog.ts';
import { largestDeal } from '../../decks/draw.ts';
import { writePlan } from '../../formats/game-link-out.ts';
import { player, SIZES, type Plan } from '../../game/plan.ts';
import { isCalm, isComputer, LADDER, type Level } from '../../game/player.ts';
import { rematchOf, restartOf } from '../../game/rematch.ts';
import { sidesOf } from '../../game/sides.ts';
import type { View } from '../../game/view.ts';
import { t } from '../../i18n/messages.ts';
import { rungOf } from '../../people/ladder.ts';
import { isNewBest, resultsOf } from '../../people/records.ts';
import { button, link } from '../../ui/widgets/button.ts';
import { href } from '../routes.ts';
import type { Needs, Outlook, Step } from '../screen.ts';
import { learningOutlook } from './practice.ts';

type OutlookNeeds = Needs<'games' | 'decks' | 'people' | 'settings' | 'navigate'>;

type Deal = (plan: Plan) => void;

/** Again, or on through a word list, and perhaps a bigger board. */
async function usualSteps(view: View, deal: Deal, { decks }: OutlookNeeds): Promise<Step[]> {
  const plan = rematchOf(view);
  const deck = await decks.find(plan.deck);
  const largest = deck ? largestDeal(deck, plan.rules.groupSize) : plan.pairs;
  const bigger = Math.min(largest, SIZES.find((size) => size > plan.pairs) ?? largest);
  // Such a deck rotates, so its rematch brings the pairs that have not come up yet.
  const hasMoreWords = isForLearning(plan.deck) && view.textWidth > 0 && largest > plan.pairs;
  const again = sidesOf(view).length > 1 && !isCalm(view) ? 'end.rematch' : 'end.again';
  const grow: Step = {
    icon: 'grow',
    label: t('end.bigger'),
    take: () => deal({ ...plan, pairs: bigger }),
  };
  return [
    {
      icon: hasMoreWords ? 'play' : 'again',
      label: t(hasMoreWords ? 'end.next-words' : again),
      take: () => deal(plan),
    },
    ...(bigger > plan.pairs ? [grow] : []),
  ];
}

/** After a duel on the ladder: up to the next robot, or to the review of a loss. */
function ladderStep(view: View, deal: Deal, { navigate }: OutlookNeeds): Step | undefined {
  const level = rungOf({ ...view, size: view.cards.length / 2 });
  if (!level || isCalm(view)) return undefined;
  const robot = view.seats.findIndex(isComputer);
  if (view.seats[robot]?.winner) {
    return {
      icon: 'chart',
      label: t('end.learn'),
      take: () => navigate('review', { id: view.id }),
    };
  }
  const [next, plan] = [LADDER[LADDER.indexOf(level) + 1], rematchOf(view)];
  const climb = (to: Level) => deal({ ...plan, players: plan.players.with(robot, player(to)) });
  return (
    next && {
      icon: 'ladder',
      label: t('end.next-robot', { name: t(`computer.${next}`) }),
      take: () => climb(next),
    }
  );
}

async function beatsOwnBest(view: View, { games, people }: OutlookNeeds) {
  if (view.seats.length > 1) return false;
  const all = [...(await games.finished()), ...(await games.unfinished())];
  return isNewBest(view.id, resultsOf(all, people.get(), at(view.seats, 0), 0));
}

const dealing =
  ({ navigate }: OutlookNeeds): Deal =>
  (plan) =>
    navigate('new', writePlan(plan));

/** Where to go from the middle of a game on this device. */
export const menuFor = (view: View, needs: OutlookNeeds) => [
  button('again', t('game.restart'), () => dealing(needs)(restartOf(view))),
  link('scan', t('game.hand-over'), href('send', { game: view.id })),
];

/** Where to go after it. */
export async function outlookFor(view: View, needs: OutlookNeeds): Promise<Outlook> {
  const deal = dealing(needs);
  if (view.rules.open && isForLearning(view.deck.id)) return learningOutlook(view, deal, needs);
  const [usual, isBest] = await Promise.all([
    usualSteps(view, deal, needs),
    beatsOwnBest(view, needs),
  ]);
  const calendar: Step = {
    icon: 'calendar',
    label: t('end.calendar'),
    take: () => needs.navigate('daily'),
  };
  const special = view.daily ? calendar : ladderStep(view, deal, needs);
  return {
    steps: special ? [special, at(usual, 0)] : usual,
    ...(isBest && !isCalm(view) && { news: t('end.best') }),
  };
}
