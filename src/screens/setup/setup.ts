import { html } from 'lit-html';
import { fromDisk } from '../../common/addresses.ts';
import { newId } from '../../common/id.ts';
import { largestDeal } from '../../decks/draw.ts';
import { writePlan } from '../../formats/game-link-out.ts';
import { FIRST_PLAN, hasGuests, type Plan } from '../../game/plan.ts';
import { hasCompany, type Player } from '../../game/player.ts';
import type { Rules } from '../../game/rules.ts';
import { MAX_PAIRS, MIN_PAIRS } from '../../game/state.ts';
import { t } from '../../i18n/messages.ts';
import { adoptNames, enrolled } from '../../people/editing.ts';
import { planNow } from '../../people/seating.ts';
import { carry } from '../../ui/input/carrying.ts';
import { button } from '../../ui/widgets/button.ts';
import { page } from '../../ui/widgets/page.ts';
import { panel } from '../../ui/widgets/panel.ts';
import type { Needs } from '../screen.ts';
import { setupActions } from './actions.ts';
import { deckPanel } from './decks.ts';
import { knownPeople } from './known.ts';
import { lineupChoice } from './lineups.ts';
import { needsPanel, rulesPanel, teamOptions } from './options.ts';
import { seatList } from './players.ts';
import { sizePanel } from './size.ts';
import './setup.css';

type SetupNeeds = Needs<
  'paint' | 'params' | 'root' | 'signal' | 'settings' | 'decks' | 'games' | 'people' | 'navigate'
>;

/** Who plays, with which deck, on how large a board. The rest folds away. */
export default async function setup(needs: SetupNeeds) {
  const { paint, params, root, signal, settings, decks, games, people, navigate } = needs;
  const own = await decks.list();
  if (people.get().people.length === 0) people.change(adoptNames(await games.finished(), newId));
  let plan = planNow(people.get(), settings.get().plan);
  let known = plan.players; // outlasts a look at "Alone"
  let largest: Record<Rules['groupSize'], number> = { 2: MAX_PAIRS, 3: MAX_PAIRS };

  const most = () => Math.max(MIN_PAIRS, largest[plan.rules.groupSize]);

  /** The plan keeps the size that was asked for, in case a larger deck is chosen again. */
  const playable = (): Plan => ({ ...plan, pairs: Math.min(plan.pairs, most()) });

  function change(changed: Partial<Plan>) {
    plan = { ...plan, ...changed };
    if (!hasCompany(plan.players)) plan = { ...plan, rules: { ...plan.rules, together: false } };
    // From disk there are no rooms, and Home would offer a game that cannot start.
    if (!hasGuests(plan) || !fromDisk()) settings.set({ plan });
    repaint();
  }

  /** A change by hand, which may bring other players and another deck. */
  function edit(changed: Partial<Plan>) {
    const { deck } = plan;
    known = changed.players ?? known;
    change(changed);
    if (plan.deck !== deck) void chooseDeck(plan.deck);
  }
  const seat = (players: Player[]) => edit({ players });

  async function chooseDeck(id: string): Promise<void> {
    plan = { ...plan, deck: id };
    const deck = await decks.find(id);
    if (plan.deck !== id) return; // another was chosen meanwhile
    if (!deck) return chooseDeck(FIRST_PLAN.deck); // the last set-up's deck has been deleted
    largest = { 2: largestDeal(deck, 2), 3: largestDeal(deck, 3) };
    change({});
  }

  /** Names are not people while they are being typed, only once the set-up is left. */
  function leaveFor(screen: 'new' | 'people') {
    const { roster, players } = enrolled(people.get(), plan.players, newId);
    people.change(() => roster);
    change({ players });
    navigate(screen, screen === 'new' ? writePlan(playable()) : {});
  }

  function repaint() {
    const sections = [
      html`<div class="setup">
        <div>
          ${panel(
            t('setup.who'),
            lineupChoice(plan.players, known, (players) => change({ players })),
            knownPeople(plan, people.get(), edit),
            seatList(plan.players, seat),
            teamOptions(plan, change),
          )}
          ${sizePanel(playable(), most(), change)}
        </div>
        <div>
          ${deckPanel(own, plan.deck, (id) => void chooseDeck(id))}
          ${needsPanel(plan, people, edit, () => leaveFor('people'))} ${rulesPanel(plan, change)}
        </div>
      </div>`,
      html`<div class="launch">
        ${button('play', t('action.play'), () => leaveFor('new'), 'primary')}
      </div>`,
    ];
    paint(page(t('title.setup'), sections));
  }

  carry(
    root,
    setupActions((reorder) => seat(reorder(plan.players))),
    signal,
  );
  await chooseDeck(params.get('deck') ?? plan.deck);
}
