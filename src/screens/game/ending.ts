import { html, nothing } from 'lit-html';
import { when } from 'lit-html/directives/when.js';
import { parFor, starsFor } from '../../ai/par.ts';
import { at, range } from '../../common/list.ts';
import { tally } from '../../game/moments.ts';
import { praiseFor } from '../../game/praise.ts';
import { matchesWon, type View } from '../../game/view.ts';
import { duration, number, percent, t } from '../../i18n/messages.ts';
import { boardSize } from '../../i18n/names.ts';
import { resultLine } from '../../i18n/narration.ts';
import { stackOf } from '../../ui/board/seats.ts';
import { dataTable } from '../../ui/widgets/data-table.ts';
import { openDialog } from '../../ui/widgets/dialog.ts';
import { button, link } from '../../ui/widgets/icon.ts';
import { seatLabel } from '../../ui/widgets/seat-label.ts';
import { token } from '../../ui/widgets/token.ts';
import { withName } from '../../ui/widgets/with-name.ts';
import type { Outlook } from '../screen.ts';
import './ending.css';

const CONFETTI = 28;
const PILE = 12;

/** The seats, the best first. */
const ranked = ({ seats }: View) =>
  [...seats.keys()].sort((one, other) => at(seats, other).score - at(seats, one).score);

const confetti = () =>
  html`<div class="confetti">
    ${range(CONFETTI).map((piece) => html`<i data-hue=${piece % 7} .style=${`--piece:${piece};--x:${(piece * 37) % 100}`}></i>`)}
  </div>`;

function stars(view: View) {
  const par = parFor(view);
  if (par === null) return nothing;
  const count = starsFor(tally(view, 0).guesses, par);
  return html`<div class="stars" role="img" aria-label=${t('end.stars', { number: count })}>
    ${range(3).map((star) => html`<i ?data-lit=${star < count} .style=${`--piece:${star}`}></i>`)}
  </div>`;
}

function headline(view: View) {
  const winners = view.seats.filter(({ winner }) => winner);
  if (view.seats.length === 1 || winners.length === 0) return resultLine(view);
  return winners.length > 1 ? t('end.shared') : withName('end.win', at(winners, 0).name);
}

/** Each player with the cards that they won, and something that they did well. */
function players(view: View) {
  const praises = praiseFor(view);
  const line = (seat: number) => {
    const [{ name, kind }, praise] = [at(view.seats, seat), at(praises, seat)];
    return html`<li data-hue=${seat}>
      ${token(seat, kind)}
      <b class="name"><bdi>${name}</bdi></b>
      <span class="count">${boardSize(matchesWon(view, seat), view.rules)}</span>
      <small>${t(`praise.${praise.kind}`, { count: praise.count })}</small>
      <span class="pile" aria-hidden="true">${stackOf(view, seat, PILE)}</span>
    </li>`;
  };
  return html`<ul class="players" tabindex="0" data-count=${view.seats.length}>
    ${ranked(view).map(line)}
  </ul>`;
}

function showStatistics(view: View) {
  const rows = ranked(view).map((seat) => {
    const { matches, guesses } = tally(view, seat);
    return [
      seatLabel(view, seat),
      number(matches),
      number(guesses),
      guesses > 0 ? percent(matches / guesses) : '–',
    ];
  });
  const found = view.rules.groupSize > 2 ? 'column.triples' : 'column.pairs';
  const [time, par] = [duration(view.elapsed), parFor(view)];
  openDialog(t('end.statistics'), () => [
    dataTable(['column.player', found, 'column.turns', 'column.accuracy'], rows),
    html`<p>${par === null ? t('end.time', { time }) : t('end.par', { time, par })}</p>`,
  ]);
}

/** The reward: who won, what everyone did, and where to go next. */
export function ending(
  view: View,
  { steps, isNewBest }: Outlook,
  review: string | null,
  isReady: boolean,
) {
  const winners = ranked(view).filter((seat) => view.seats[seat]?.winner);
  return html`<section
    class="ending"
    data-result
    role="dialog"
    aria-labelledby="ending"
    ?inert=${!isReady}
  >
    ${when(winners.length > 0, confetti)}
    <div class="verdict">
      <div class="crown">${winners.map((seat) => token(seat, at(view.seats, seat).kind))}</div>
      ${stars(view)}
      <h2 id="ending" class="with-name">${headline(view)}</h2>
      ${when(isNewBest, () => html`<mark>${t('end.best')}</mark>`)}
    </div>
    ${players(view)}
    <div class="steps">
      ${steps.map(({ icon, label, take }, index) => button(icon, label, take, index ? 'plain' : 'primary'))}
      <div>
        ${when(review, (address) => link('next', t('title.review'), address))}
        ${button('chart', t('end.statistics'), () => showStatistics(view))}
      </div>
    </div>
  </section>`;
}

/** The choice after six turns in which nothing happened. */
export const stall = (settle: (end: boolean) => void, isReady: boolean) =>
  html`<section class="stall" role="dialog" aria-labelledby="stall" ?inert=${!isReady}>
    <div class="panel">
      <h2 id="stall">${t('stall.title')}</h2>
      <p>${t('stall.why')}</p>
      <div class="actions">
        ${button('play', t('stall.go-on'), () => settle(false), 'primary')}
        ${button('stop', t('stall.end'), () => settle(true))}
      </div>
    </div>
  </section>`;
