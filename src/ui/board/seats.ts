import { html, nothing } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { at, range } from '../../common/list.ts';
import { faceSeen } from '../../game/cards.ts';
import type { Face } from '../../game/face.ts';
import { helpStars } from '../../game/help.ts';
import { isCalm } from '../../game/player.ts';
import { matchesWon, sideOf, sidesOf } from '../../game/sides.ts';
import type { SeatView, View } from '../../game/view.ts';
import { t } from '../../i18n/messages.ts';
import { stillCard } from '../widgets/card.ts';
import { field } from '../widgets/field.ts';
import { hueOf } from '../widgets/looks.ts';
import { token } from '../widgets/token.ts';
import './seats.css';

/** More cards than this would not show in a stack. */
const STACKED = 8;

/** The matches that a seat's side has won, in order, each as its faces. */
export const pileOf = (view: View, seat: number): Face[][] =>
  view.turns
    .filter((turn) => sideOf(view, seat).includes(turn.seat) && turn.result === 'match')
    .map(({ cards }) => cards.map((card) => faceSeen(view, card)));

/** A seat's latest matches, each as one card. */
export function stackOf(view: View, seat: number, most = STACKED) {
  const cover = (faces: Face[]) => stillCard(faces.find(({ picture }) => picture) ?? at(faces, 0));
  return field.stack({ cards: pileOf(view, seat).slice(-most).map(cover) });
}

type Marks = (string | undefined)[];

const isCurrent = (view: View, seat: number) =>
  view.turn === seat && view.phase !== 'done' ? 'true' : nothing;

/** The stars that mark cards for a player are shown by their name, for all to see. */
function helpMark(player: SeatView) {
  const stars = helpStars(player);
  const label = t('game.help', { number: stars });
  return stars > 0
    ? html`<span class="help" role="img" aria-label=${label}
        >${range(stars).map(() => html`<i></i>`)}</span
      >`
    : nothing;
}

function nameOf(view: View, seat: number, marks: Marks) {
  const player = at(view.seats, seat);
  return html`${helpMark(player)}${marks[seat] ? html`<mark>${marks[seat]}</mark> ` : nothing}<bdi
      >${player.name}</bdi
    >`;
}

/** In a team, the hooks of a seat are on its face. */
const member = (view: View, seat: number) =>
  html`<span
    data-seat=${seat}
    data-score=${at(view.seats, seat).score}
    aria-current=${isCurrent(view, seat)}
    ?data-winner=${at(view.seats, seat).winner}
    >${token(view.seats, seat)}</span
  >`;

/** The faces, names and pile of each side. In a room, a seat may be marked with a word. */
export function seats(view: View, marks: Marks = []) {
  function drawSide(side: number[]) {
    const [seat, isOne] = [at(side, 0), side.length === 1];
    const [{ name, score, winner }, matches] = [at(view.seats, seat), matchesWon(view, seat)];
    return html`<button
      class="seat"
      type="button"
      data-seat=${isOne ? seat : nothing}
      data-score=${isOne ? score : nothing}
      data-hue=${hueOf(view.seats, side.includes(view.turn) ? view.turn : seat)}
      data-zone="seat"
      data-index=${seat}
      data-unscanned
      aria-haspopup="dialog"
      aria-current=${isOne ? isCurrent(view, seat) : nothing}
      ?data-winner=${isOne && winner}
      title=${isOne ? name : nothing}
    >
      <span class="place">
        ${isOne ? token(view.seats, seat) : html`<span class="tokens">${side.map((each) => member(view, each))}</span>`}
        <span class="name"
          >${side.map((each, index) => [index ? ' · ' : '', nameOf(view, each, marks)])}</span
        >
        <b class="score" ?hidden=${isCalm(view)}>${matches}</b>
        <span class="pile" aria-hidden="true"
          >${guard([view.id, matches], () => stackOf(view, seat))}</span
        >
      </span>
    </button>`;
  }
  const sides = sidesOf(view);
  return html`<div
    class="seats"
    role="group"
    aria-label=${t('game.players')}
    data-count=${sides.length}
    ?inert=${view.phase === 'done'}
  >
    ${sides.map(drawSide)}
  </div>`;
}
