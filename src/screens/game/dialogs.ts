import { html } from 'lit-html';
import { when } from 'lit-html/directives/when.js';
import type { View } from '../../game/view.ts';
import { t, type MessageKey } from '../../i18n/messages.ts';
import { seatScore } from '../../i18n/narration.ts';
import type { Settings } from '../../storage/settings.ts';
import { pileOf } from '../../ui/board/seats.ts';
import { button, link } from '../../ui/widgets/button.ts';
import { openDialog } from '../../ui/widgets/dialog.ts';
import { toggle } from '../../ui/widgets/form.ts';
import { cardRow } from '../../ui/widgets/pair-cards.ts';
import { actions } from '../../ui/widgets/panel.ts';
import { href } from '../routes.ts';
import type { GameExtras } from '../screen.ts';
import './dialogs.css';

/** A seat's stack, spread out. */
export function showPile(view: View, seat: number) {
  const matches = pileOf(view, seat).map((faces) => html`<li>${cardRow(faces)}</li>`);
  return openDialog(seatScore(view, seat), () =>
    matches.length > 0
      ? html`<ul class="spread">
          ${matches}
        </ul>`
      : html`<p>${t('game.no-pairs')}</p>`,
  );
}

type KeyLine = [keys: string, meaning: MessageKey];

/** Where digits name cards, a question begins with a 0. */
function keyLines({ rules: { numbers } }: View): KeyLine[] {
  const asking = numbers ? '0 ' : '';
  return [
    ['← ↑ → ↓', 'keys.arrows'],
    ['Home End', 'keys.ends'],
    numbers ? ['1 2', 'keys.number'] : ['B 3', 'keys.coordinate'],
    ['Enter Space', 'keys.flip'],
    [`${asking}1`, 'keys.score'],
    [`${asking}2`, 'keys.turn'],
    [`${asking}3`, 'keys.last'],
    ['?', 'keys.help'],
  ];
}

const keyLine = ([keys, meaning]: KeyLine) =>
  html`<dt>${keys.split(' ').map((key) => html`<kbd>${key}</kbd> `)}</dt>
    <dd>${t(meaning)}</dd>`;

function fullScreenButton(close: () => void) {
  const isFull = document.fullscreenElement !== null;
  return button('grow', t(isFull ? 'game.leave-full-screen' : 'game.full-screen'), () => {
    close();
    const change = isFull
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen();
    change.catch(() => null); // a browser may refuse, and the game goes on as it is
  });
}

/** What this kind of game offers, the settings that matter at the table, and perhaps the keys. */
export async function showMenu(
  view: View,
  { menu, round }: GameExtras,
  { get, set }: Settings,
  hasUsedKeys: boolean,
) {
  const offers = await menu(view);
  const hasKeyboard = hasUsedKeys || matchMedia('(any-pointer: fine)').matches;
  return openDialog(t('game.menu'), (close) => [
    actions(
      offers,
      when(document.fullscreenEnabled, () => fullScreenButton(close)),
      when(!round, () => link('sliders', t('title.settings'), href('settings'))),
    ),
    html`<div>
      ${toggle(t('settings.names-matches'), get().namesMatches, (on) => set({ namesMatches: on }))}
      ${when(view.seats.length > 1, () => toggle(t('game.tabletop'), get().tabletop, (on) => set({ tabletop: on })))}
    </div>`,
    when(hasKeyboard, () => html`<dl class="keys">${keyLines(view).map(keyLine)}</dl>`),
  ]);
}
