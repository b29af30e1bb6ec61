import { html } from 'lit-html';
import { at } from '../../common/list.ts';
import type { View } from '../../game/view.ts';
import { list, t } from '../../i18n/messages.ts';
import { faceName } from '../../i18n/names.ts';
import { pileOf } from '../../ui/board/seats.ts';
import { stillCard } from '../../ui/widgets/card.ts';
import { openDialog } from '../../ui/widgets/dialog.ts';
import { field } from '../../ui/widgets/field.ts';
import { link } from '../../ui/widgets/icon.ts';
import { href } from '../routes.ts';

/** A seat's stack, spread out. */
export function showPile(view: View, seat: number) {
  const { name, score } = at(view.seats, seat);
  const matches = pileOf(view, seat).map((faces) => {
    const label = list([...new Set(faces.map(faceName))]);
    return html`<li>
      <span role="img" aria-label=${label}
        >${field.row({ cards: faces.map((face) => stillCard(face)) })}</span
      >
    </li>`;
  });
  return openDialog(t('say.points', { name, count: score }), () =>
    matches.length > 0
      ? html`<ul class="spread">
          ${matches}
        </ul>`
      : html`<p>${t('game.no-pairs')}</p>`,
  );
}

const KEYS = [
  ['← ↑ → ↓', 'keys.arrows'],
  ['Home End', 'keys.ends'],
  ['B 3', 'keys.coordinate'],
  ['Enter Space', 'keys.flip'],
  ['1', 'keys.score'],
  ['2', 'keys.turn'],
  ['3', 'keys.last'],
  ['?', 'keys.help'],
] as const;

/** What the extras offers, the way to the settings, and the keys. */
export function showMenu(offers: unknown) {
  const line = ([keys, meaning]: (typeof KEYS)[number]) =>
    html`<dt>${keys.split(' ').map((key) => html`<kbd>${key}</kbd> `)}</dt>
      <dd>${t(meaning)}</dd>`;
  return openDialog(
    t('game.menu'),
    () =>
      html`<div class="actions">
          ${offers} ${link('sliders', t('title.settings'), href('settings'))}
        </div>
        <dl class="keys">${KEYS.map(line)}</dl>`,
  );
}
