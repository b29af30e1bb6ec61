import { html } from 'lit-html';
import { writePlan } from '../../formats/game-link.ts';
import { FIRST_PLAN, type Plan } from '../../game/plan.ts';
import type { GameSummary } from '../../game/summary.ts';
import type { KnownFailure } from '../../i18n/errors.ts';
import { t } from '../../i18n/messages.ts';
import { withNames } from '../../i18n/names.ts';
import type { ListedGame } from '../../storage/games.ts';
import { createBackupReminder } from '../../ui/widgets/backup-reminder.ts';
import { stillCard } from '../../ui/widgets/card.ts';
import { field } from '../../ui/widgets/field.ts';
import { gameLine, scoresOf } from '../../ui/widgets/game-line.ts';
import { icon, type Icon } from '../../ui/widgets/icon.ts';
import { longList } from '../../ui/widgets/long-list.ts';
import { errorAlert } from '../../ui/widgets/page.ts';
import { lines, panel } from '../../ui/widgets/panel.ts';
import { token } from '../../ui/widgets/token.ts';
import { href, type ScreenId } from '../routes.ts';
import type { Needs } from '../screen.ts';
import './home.css';

const LISTED = 10;

const DOORS: [ScreenId, Icon][] = [
  ['setup', 'people'],
  ['daily', 'calendar'],
  ['decks', 'cards'],
  ['records', 'trophy'],
  ['receive', 'scan'],
  ['settings', 'sliders'],
];

const WHALE = { picture: 'seaside/whale.svg' };

const start = (address: string, symbol: Icon, title: string, detail: string, seats: unknown[]) =>
  html`<a class="start" href=${address}>
    ${icon(symbol)}
    <span><b>${title}</b><small>${detail}</small></span>
    <span class="tokens">${seats.map((_, seat) => token(seat))}</span>
  </a>`;

const door = ([id, symbol]: [ScreenId, Icon]) =>
  html`<a href=${href(id)}>${icon(symbol)}${t(`title.${id}`)}</a>`;

const doors = () => html`<nav class="doors">${DOORS.map(door)}</nav>`;

function playAgain(plan: Plan) {
  const names = withNames(plan.players).map(({ name }) => name);
  return start(href('new', writePlan(plan)), 'play', t('action.play'), names.join(' · '), names);
}

const carryOn = (game: GameSummary) =>
  start(href('game', { id: game.id }), 'next', t('home.continue'), scoresOf(game), game.seats);

const backTo = (id: string) => start(href('room', { id }), 'people', t('home.room'), '', []);

type HomeNeeds = Needs<
  | 'paint'
  | 'signal'
  | 'games'
  | 'decks'
  | 'settings'
  | 'rooms'
  | 'files'
  | 'device'
  | 'watchUnsaved'
>;

export default async function home(needs: HomeNeeds) {
  const { paint, signal, games, decks, settings, rooms, files, device, watchUnsaved } = needs;
  const [own, isKept] = await Promise.all([decks.list(), device.isStorageKept()]);
  let unfinished: ListedGame[] = [];
  let failure: KnownFailure | null = null;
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

  const line = (game: ListedGame) =>
    gameLine(game, href('game', { id: game.id }), () => remove(game));
  const gameLines = (some: ListedGame[]) => lines(some.map(line));
  const listed = () =>
    panel(t('home.unfinished'), errorAlert(failure), someOf(unfinished, gameLines));

  function repaint() {
    const [latest] = unfinished;
    const fan = [null, WHALE, WHALE, null].map((face) => stillCard(face));
    paint(
      html`<div class="page home">
        <div class="fan" aria-hidden="true">${field.row({ cards: fan })}</div>
        <h1 tabindex="-1">Flipside</h1>
        <div class="starts">
          ${room && backTo(room)} ${latest && carryOn(latest)}
          ${playAgain(settings.get().plan ?? FIRST_PLAN)}
        </div>
        ${doors()} ${latest && listed()} ${reminder(own)}
      </div>`,
    );
  }

  async function load() {
    unfinished = await games.unfinished();
    repaint();
  }

  // Painted only once the games are known, so that Continue cannot slide under a finger.
  await load();
  watchUnsaved(() => void load(), signal);
  await device.applyUpdate(signal);
}
