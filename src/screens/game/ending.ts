import { html, nothing } from 'lit-html';
import { parFor } from '../../ai/par.ts';
import { tally } from '../../game/moments.ts';
import type { View } from '../../game/view.ts';
import { duration, number, percent, t } from '../../i18n/messages.ts';
import { resultLine } from '../../i18n/narration.ts';
import { dataTable } from '../../ui/widgets/data-table.ts';
import { button, link } from '../../ui/widgets/icon.ts';
import { seatLabel } from '../../ui/widgets/seat-label.ts';
import { token } from '../../ui/widgets/token.ts';
import { href } from '../routes.ts';
import './ending.css';

const overlay = (title: string, crown: unknown, content: unknown) =>
  html`<section class="ending" role="dialog" aria-labelledby="ending">
    <div class="panel">
      ${crown}
      <h2 id="ending">${title}</h2>
      ${content}
    </div>
  </section>`;

/** Who won and how everyone did, over the board. Guests in a room get no `rematch`. */
export function ending(view: View, rematch: (() => void) | null) {
  const ranked = view.seats
    .map((each, seat) => ({ ...each, ...tally(view, seat), seat }))
    .sort((one, other) => other.score - one.score);
  const winners = ranked.filter(({ winner }) => winner);
  const rows = ranked.map(({ seat, matches, guesses }) => [
    seatLabel(view, seat),
    number(matches),
    number(guesses),
    guesses > 0 ? percent(matches / guesses) : '–',
  ]);
  const found = view.rules.groupSize > 2 ? 'column.triples' : 'column.pairs';
  return overlay(
    resultLine(view),
    html`<div class="crown">${winners.map(({ seat }) => token(seat))}</div>`,
    html`${view.seats.length === 1 ? html`<p>${soloLine(view)}</p>` : nothing}
      ${dataTable(['column.player', found, 'column.guesses', 'column.accuracy'], rows)}
      <div class="actions">
        ${rematch ? button('again', t('end.rematch'), rematch, 'primary') : nothing}
        ${link('chart', t('title.review'), href('review', { id: view.id }))}
      </div>`,
  );
}

function soloLine(view: View): string {
  const [time, par] = [duration(view.elapsed), parFor(view)];
  return par === null ? t('end.time', { time }) : t('end.par', { time, par });
}

/** The choice after six turns in which nothing happened. */
export const stall = (settle: (end: boolean) => void) =>
  overlay(
    t('stall.title'),
    nothing,
    html`<p>${t('stall.why')}</p>
      <div class="actions">
        ${button('play', t('stall.go-on'), () => settle(false), 'primary')}
        ${button('stop', t('stall.end'), () => settle(true))}
      </div>`,
  );
