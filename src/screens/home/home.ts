import { html } from 'lit-html';
import { when } from 'lit-html/directives/when.js';
import { at } from '../../common/list.ts';
import { dayPlayed, deckOfDay } from '../../decks/daily.ts';
import type { CopyState } from '../../device/updates.ts';
import { writePlan } from '../../formats/game-link-out.ts';
import { dayOf } from '../../game/day.ts';
import { regularOf, type Plan } from '../../game/plan.ts';
import type { GameSummary } from '../../game/summary.ts';
import { deckTitle } from '../../i18n/deck-names.ts';
import type { KnownFailure } from '../../i18n/errors.ts';
import { list, t } from '../../i18n/messages.ts';
import { withNames } from '../../i18n/names.ts';
import { resultsOf } from '../../people/records.ts';
import { planNow } from '../../people/seating.ts';
import type { ListedGame } from '../../storage/games.ts';
import { createBackupReminder } from '../../ui/widgets/backup-reminder.ts';
import { cover } from '../../ui/widgets/cover.ts';
import { coverOf, gameLines, gameProgress, gameTitle } from '../../ui/widgets/game-line.ts';
import { icon, iconLink, link, type Icon } from '../../ui/widgets/icon.ts';
import { longList } from '../../ui/widgets/long-list.ts';
import { errorAlert } from '../../ui/widgets/page.ts';
import { panel } from '../../ui/widgets/panel.ts';
import { tokens } from '../../ui/widgets/token.ts';
import { href, type ScreenId } from '../routes.ts';
import type { Needs } from '../screen.ts';
import { challenges, deckChoice, decksOnShow } from './decks.ts';
import './home.css';

const LISTED = 10;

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
  const players = list(withNames(plan.players).map(({ name }) => name));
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

type HomeNeeds = Needs<
  | 'paint'
  | 'signal'
  | 'games'
  | 'decks'
  | 'settings'
  | 'people'
  | 'rooms'
  | 'files'
  | 'device'
  | 'watchUnsaved'
>;

/** The game to continue, the decks, and Play. */
export default async function home(needs: HomeNeeds) {
  const { paint, signal, games, decks, settings, people, rooms, files, device, watchUnsaved } =
    needs;
  const today = dayOf(new Date());
  const [own, isKept, played] = await Promise.all([
    decks.list(),
    device.isStorageKept(),
    games.finished(deckOfDay(today)),
  ]);
  const plan = () => planNow(people.get(), settings.get().plan);
  const isDailyDone = resultsOf(played, people.get(), regularOf(plan()), 0).some(
    ({ game }) => dayPlayed(game) === today,
  );
  const onShow = decksOnShow(own, plan().deck);
  let unfinished: ListedGame[] = [];
  let failure: KnownFailure | null = null;
  let copy: CopyState | undefined;
  const someOf = longList(LISTED, repaint);
  const room = rooms.last();
  const reminder = createBackupReminder(
    { isKept, backedUp: () => settings.get().backedUp, backUp: files.backUp },
    repaint,
  );

  async function remove(game: ListedGame) {
    failure = await games.remove(game);
    await load();
  }

  function choose(deck: string) {
    settings.set({ plan: { ...plan(), deck } });
    repaint();
  }

  const address = ({ id }: GameSummary) => href('game', { id });
  const listed = () =>
    panel(
      t('home.unfinished'),
      errorAlert(failure),
      someOf(unfinished, (some) => gameLines(some, { address, remove })),
    );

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
        ${reminder(own)} ${when(unfinished.length > 0, listed)}
        ${when(copy, (state) => html`<small class="centred" data-copy=${state}>${t(`offline.${state}`)}</small>`)}
        ${launch({ ...plan(), deck: deck.id }, deckTitle(deck))}
      </div>`,
    );
  }

  async function load() {
    const all = await games.unfinished();
    unfinished = all.toSorted((one, other) => Number(other.begun) - Number(one.begun));
    repaint();
  }

  // Painted only once the games are known, so that Continue cannot slide under a finger.
  await load();
  watchUnsaved(() => void load(), signal);
  await device.watchCopy((state) => {
    copy = state;
    repaint();
  }, signal);
  await device.applyUpdate(signal);
}
