import { html } from 'lit-html';
import { writePlan } from '../../formats/game-link.ts';
import { FIRST_PLAN, type Plan } from '../../game/plan.ts';
import type { Summary } from '../../game/summary.ts';
import { askToKeepStorage } from '../../platform/device.ts';
import { lastRoom } from '../../platform/last-room.ts';
import { applyUpdate } from '../../platform/offline.ts';
import { t } from '../messages.ts';
import { withNames } from '../names.ts';
import { href } from '../registry.ts';
import type { Needs, ScreenId } from '../screen.ts';
import { stillCard } from '../widgets/card.ts';
import { field } from '../widgets/field.ts';
import { gameLine, scoresOf } from '../widgets/game-line.ts';
import { icon, type Icon } from '../widgets/icon.ts';
import { longList } from '../widgets/long-list.ts';
import { lines, panel } from '../widgets/panel.ts';
import { token } from '../widgets/token.ts';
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

const carryOn = (game: Summary) =>
  start(href('game', { id: game.id }), 'next', t('home.continue'), scoresOf(game), game.seats);

const backTo = (id: string) => start(href('room', { id }), 'people', t('home.room'), '', []);

type HomeNeeds = Needs<'paint' | 'games' | 'settings' | 'signal'>;

export default async function home({ paint, games, settings, signal }: HomeNeeds) {
  let unfinished: Summary[] = [];
  const someOf = longList(LISTED, repaint);
  const room = lastRoom();

  const gameLines = (some: Summary[]) => lines(some.map((game) => gameLine(game, games, load)));
  const listed = () => panel(t('home.unfinished'), someOf(unfinished, gameLines));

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
        ${doors()} ${latest && listed()}
      </div>`,
    );
  }

  async function load() {
    unfinished = await games.unfinished();
    repaint();
  }

  // Painted only once the games are known, so that Continue cannot slide under a finger.
  await load();
  if (unfinished.length > 0) askToKeepStorage();
  await applyUpdate(signal);
}
