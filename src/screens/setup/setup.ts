import { html } from 'lit-html';
import { fromDisk } from '../../common/addresses.ts';
import { isComplete } from '../../decks/deck.ts';
import { writePlan } from '../../formats/game-link.ts';
import { FIRST_PLAN, hasGuests, type Plan } from '../../game/plan.ts';
import { MAX_PAIRS, MIN_PAIRS } from '../../game/state.ts';
import { t } from '../../i18n/messages.ts';
import { carry } from '../../ui/input/carrying.ts';
import { button } from '../../ui/widgets/icon.ts';
import { page } from '../../ui/widgets/page.ts';
import { href } from '../routes.ts';
import type { Needs } from '../screen.ts';
import { setupActions } from './actions.ts';
import { deckPanel } from './decks.ts';
import { needsPanel, rulesPanel, sizePanel } from './options.ts';
import { playersPanel } from './players.ts';
import './setup.css';

type SetupNeeds = Needs<'paint' | 'params' | 'root' | 'signal' | 'settings' | 'decks' | 'navigate'>;

/** Deck, size, players, Play. The rest folds away. */
export default async function setup(needs: SetupNeeds) {
  const { paint, params, root, signal, settings, decks, navigate } = needs;
  const own = await decks.list();
  let plan = settings.get().plan ?? FIRST_PLAN;
  let mostPairs = MAX_PAIRS;

  /** The plan keeps the size that was asked for, in case a larger deck is chosen again. */
  const playable = (): Plan => ({ ...plan, pairs: Math.min(plan.pairs, mostPairs) });

  function remember() {
    // From disk there are no rooms, and Home would offer a game that cannot start.
    if (!hasGuests(plan) || !fromDisk()) settings.set({ plan });
  }

  function change(changed: Partial<Plan>) {
    plan = { ...plan, ...changed };
    remember();
    repaint();
  }

  async function chooseDeck(id: string): Promise<void> {
    plan = { ...plan, deck: id };
    const deck = await decks.find(id);
    if (plan.deck !== id) return; // another was chosen meanwhile
    if (!deck) return chooseDeck(FIRST_PLAN.deck); // the last set-up's deck has been deleted
    const complete = deck.pairs.filter(isComplete).length;
    mostPairs = Math.max(MIN_PAIRS, Math.min(MAX_PAIRS, complete));
    repaint();
  }

  function start() {
    remember();
    navigate('new', writePlan(playable()));
  }

  function repaint() {
    const playButton = button('play', t('action.play'), start, 'primary');
    const sections = [
      deckPanel(own, plan.deck, (id) => void chooseDeck(id)),
      sizePanel(playable(), mostPairs, change),
      playersPanel(plan.players, (players) => change({ players })),
      needsPanel(plan, change),
      rulesPanel(plan, change),
      html`<div class="launch">${playButton}</div>`,
    ];
    paint(page(t('title.setup'), sections, href('home'), playButton));
  }

  const action = setupActions((edit) => change({ players: edit(plan.players) }));
  carry(root, action, signal);
  await chooseDeck(params.get('deck') ?? plan.deck);
}
