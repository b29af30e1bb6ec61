import { html } from 'lit-html';
import { at } from '../../common/list.ts';
import { afterPaint } from '../../common/page-life.ts';
import { dayPlayed, deckOfDay } from '../../decks/daily.ts';
import { writePlan } from '../../formats/game-link-out.ts';
import { dayOf } from '../../game/day.ts';
import { regularOf, type Plan } from '../../game/plan.ts';
import type { GameSummary } from '../../game/summary.ts';
import { deckTitle } from '../../i18n/deck-names.ts';
import { t } from '../../i18n/messages.ts';
import { withNames } from '../../i18n/names.ts';
import { resultsOf } from '../../people/records.ts';
import { planNow } from '../../people/seating.ts';
import { iconLink, link } from '../../ui/widgets/button.ts';
import { cover } from '../../ui/widgets/cover.ts';
import { coverOf, gameProgress, gameTitle } from '../../ui/widgets/game-title.ts';
import { icon, type Icon } from '../../ui/widgets/icon.ts';
import { tokens } from '../../ui/widgets/token.ts';
import { href, type ScreenId } from '../routes.ts';
import type { Needs } from '../screen.ts';
import { challenges, deckChoice, decksOnShow } from './decks.ts';
import type { Footer, FooterNeeds } from './footer.ts';
import '../../ui/widgets/panel.css';
import './home.css';

const TOOLS: [ScreenId, Icon][] = [
  ['receive', 'scan'],
  ['records', 'trophy'],
  ['settings', 'sliders'],
];

const masthead = () =>
  html`<div class="masthead">
    <h1 tabindex="-1">Flipside</h1>
    <nav class="tools">
      ${TOOLS.map(([id, symbol]) => iconLink(symbol, t(`title.${id}`), href(id)))}
    </nav>
  </div>`;

const carryOn = (game: GameSummary) =>
  html`<a class="continue" href=${href('game', { id: game.id })}>
    ${cover(coverOf(game))}
    <span><b>${t('home.continue')}</b><small>${gameTitle(game)}</small>${gameProgress(game)}</span>
    ${tokens(game.seats)}
  </a>`;

/** Play, and beside it who will play, which leads to the set-up. */
function launch(plan: Plan, deck: string) {
  const players = withNames(plan.players)
    .map(({ name }) => name)
    .join(', ');
  return html`<div class="launch">
    <a
      class="button lineup"
      href=${href('setup')}
      aria-label="${t('home.change')}: ${players}"
      title=${t('home.change')}
    >
      ${tokens(plan.players)}${icon('edit')}
    </a>
    <a class="button primary" href=${href('new', writePlan(plan))}>
      ${icon('play')}<span>${t('action.play')} <small class="name" dir="auto">${deck}</small></span>
    </a>
  </div>`;
}

type HomeNeeds = FooterNeeds & Needs<'paint' | 'decks' | 'people' | 'rooms'>;

/** The game to continue, the decks, and Play. */
export default async function home(needs: HomeNeeds) {
  const { paint, signal, games, decks, settings, people, rooms, device, watchUnsaved } = needs;
  const today = dayOf(new Date());
  // Painted only once the games are known, so that Continue cannot slide under a finger.
  const [own, played, stored] = await Promise.all([
    decks.list(),
    games.finished(deckOfDay(today)),
    games.unfinished(),
  ]);
  const plan = () => planNow(people.get(), settings.get().plan);
  const isDailyDone = resultsOf(played, people.get(), regularOf(plan()), 0).some(
    ({ game }) => dayPlayed(game) === today,
  );
  const [onShow, room] = [decksOnShow(own, plan().deck), rooms.last()];
  let unfinished = stored;
  let footer: Footer | null = null;

  function choose(deck: string) {
    settings.set({ plan: { ...plan(), deck } });
    repaint();
  }

  function repaint() {
    const latest = unfinished.find(({ begun }) => begun);
    // The deck may have been deleted in another tab.
    const deck = onShow.find(({ id }) => id === plan().deck) ?? at(onShow, 0);
    paint(
      html`<div class="page home">
        ${masthead()}
        ${room && link('people', t('home.room'), href('room', { id: room }), 'primary')}
        ${latest && carryOn(latest)}
        <div class="choices">${deckChoice(onShow, deck.id, choose)} ${challenges(isDailyDone)}</div>
        ${footer && html`<div class="footer">${footer(unfinished, own)}</div>`}
        ${launch({ ...plan(), deck: deck.id }, deckTitle(deck))}
      </div>`,
    );
  }

  async function reload() {
    unfinished = await games.unfinished();
    repaint();
  }

  repaint();
  watchUnsaved(() => void reload(), signal);
  await new Promise<void>(afterPaint);
  footer = await (await import('./footer.ts')).createFooter(needs, repaint, reload);
  repaint();
  await device.applyUpdate(signal);
}
