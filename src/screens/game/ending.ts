import { html, nothing } from 'lit-html';
import { when } from 'lit-html/directives/when.js';
import { parFor, starsFor } from '../../ai/par.ts';
import { at, range } from '../../common/list.ts';
import { tally } from '../../game/moments.ts';
import { isCalm } from '../../game/player.ts';
import { honoured, praiseFor } from '../../game/praise.ts';
import { matchesWon, sideOf, sideScore, sidesOf, winningSides } from '../../game/sides.ts';
import type { View } from '../../game/view.ts';
import { dayName } from '../../i18n/days.ts';
import { duration, percent } from '../../i18n/formatting.ts';
import { number, t } from '../../i18n/messages.ts';
import { boardSize } from '../../i18n/names.ts';
import { resultLine } from '../../i18n/narration.ts';
import { stackOf } from '../../ui/board/seats.ts';
import { button, link } from '../../ui/widgets/button.ts';
import { dataTable } from '../../ui/widgets/data-table.ts';
import { openDialog } from '../../ui/widgets/dialog.ts';
import { icon } from '../../ui/widgets/icon.ts';
import { seatLabel } from '../../ui/widgets/seat-label.ts';
import { token } from '../../ui/widgets/token.ts';
import type { Outlook } from '../screen.ts';
import { wordList } from './word-list.ts';
import './ending.css';

const CONFETTI = 28;
const PILE = 12;

/** The seats, the best first. A calm table keeps its order. */
const ranked = (view: View) =>
  [...view.seats.keys()].sort((one, other) =>
    isCalm(view) ? 0 : sideScore(view, other) - sideScore(view, one),
  );

const confetti = () =>
  html`<div class="confetti">
    ${range(CONFETTI).map((piece) => html`<i data-hue=${piece % 7} .style=${`--piece:${piece};--x:${(piece * 37) % 100}`}></i>`)}
  </div>`;

function stars(view: View) {
  const par = parFor(view);
  if (par === null || isCalm(view)) return nothing;
  const count = starsFor(tally(view, 0).guesses, par);
  return html`<div class="stars" role="img" aria-label=${t('end.stars', { number: count })}>
    ${range(3).map((star) => html`<i ?data-lit=${star < count} .style=${`--piece:${star}`}></i>`)}
  </div>`;
}

const headline = (view: View) =>
  winningSides(view).length > 1 && !isCalm(view) ? t('end.shared') : resultLine(view);

/** Each player with something that they did well, and each side with the cards that it won. */
function players(view: View) {
  const praises = praiseFor(view);
  function line(seat: number) {
    const [side, praise] = [sideOf(view, seat), at(praises, seat)];
    const hasCount = side.length === 1 && !isCalm(view);
    return html`<li>
      ${token(view.seats, seat)}
      <b class="name"><bdi>${at(view.seats, seat).name}</bdi></b>
      <span class="count"
        >${when(hasCount, () => boardSize(matchesWon(view, seat), view.rules))}</span
      >
      <small>${t(`praise.${praise.kind}`, { count: praise.count })}</small>
      <span class="pile" aria-hidden="true"
        >${when(side.length === 1, () => stackOf(view, seat, PILE))}</span
      >
    </li>`;
  }
  const teamPile = (side: number[]) =>
    html`<li class="team">
      <b>${boardSize(matchesWon(view, at(side, 0)), view.rules)}</b>
      <span aria-hidden="true">${stackOf(view, at(side, 0), PILE)}</span>
    </li>`;
  return html`<ul class="players" tabindex="0" data-count=${view.seats.length}>
    ${sidesOf(view)
      .filter(({ length }) => length > 1)
      .map(teamPile)}
    ${ranked(view).map(line)} ${when(view.textWidth > 0, () => wordList(view))}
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

const stepButton = ({ icon: symbol, label, take }: Outlook['steps'][number], index: number) =>
  index > 0
    ? button(symbol, label, take)
    : html`<button class="button primary" type="button" data-next @click=${take}>
        ${icon(symbol)}${label}
      </button>`;

/** The reward: who won, what everyone did, and where to go next. */
export function ending(
  view: View,
  { steps, news }: Outlook,
  review: string | null,
  isReady: boolean,
) {
  const winners = honoured(view);
  return html`<section
    class="ending"
    data-result
    role="dialog"
    aria-labelledby="ending"
    ?inert=${!isReady}
    ?data-scan-only=${!isReady}
  >
    ${when(isReady && winners.length > 0, confetti)}
    <div class="verdict">
      <div class="crown">${winners.map((seat) => token(view.seats, seat))}</div>
      ${stars(view)}
      <h2 id="ending">${headline(view)}</h2>
      ${when(view.daily, (day) => html`<small>${t('title.daily')} · ${dayName(day)}</small>`)}
      ${when(news, () => html`<mark>${news}</mark>`)}
    </div>
    ${players(view)}
    <div class="steps">
      ${steps.map(stepButton)}
      <div ?hidden=${isCalm(view)}>
        ${when(review, (address) => link('next', t('title.review'), address))}
        ${button('chart', t('end.statistics'), () => showStatistics(view))}
      </div>
    </div>
  </section>`;
}
