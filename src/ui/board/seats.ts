import { html, nothing } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { at } from '../../common/list.ts';
import type { Face } from '../../game/face.ts';
import { faceSeen, matchesWon, type SeatView, type View } from '../../game/view.ts';
import { t } from '../../i18n/messages.ts';
import { stillCard } from '../widgets/card.ts';
import { field } from '../widgets/field.ts';
import { token } from '../widgets/token.ts';
import './seats.css';

/** More cards than this would not show in a stack. */
const STACKED = 8;

/** The matches that a seat has won, in order, each as its faces. */
export const pileOf = (view: View, seat: number): Face[][] =>
  view.turns
    .filter((turn) => turn.seat === seat && turn.result === 'match')
    .map(({ cards }) => cards.map((card) => faceSeen(view, card)));

/** A seat's latest matches, each as one card. */
export function stackOf(view: View, seat: number, most = STACKED) {
  const cover = (faces: Face[]) => stillCard(faces.find(({ picture }) => picture) ?? at(faces, 0));
  return field.stack({ cards: pileOf(view, seat).slice(-most).map(cover) });
}

/** Each player's face, name and pile. In a room, a seat may be marked with a word. */
export function seats(view: View, marks: (string | undefined)[] = []) {
  const drawSeat = ({ name, kind, score, winner }: SeatView, seat: number) =>
    html`<button
      class="seat"
      type="button"
      data-seat=${seat}
      data-score=${score}
      data-hue=${seat}
      data-zone="seat"
      data-index=${seat}
      data-unscanned
      aria-haspopup="dialog"
      aria-current=${view.turn === seat && view.phase !== 'done' ? 'true' : nothing}
      ?data-winner=${winner}
      title=${name}
    >
      <span class="place">
        ${token(seat, kind)}
        <span class="name"
          >${marks[seat] ? html`<mark>${marks[seat]}</mark> ` : nothing}<bdi>${name}</bdi></span
        >
        <b class="score">${matchesWon(view, seat)}</b>
        <span class="pile" aria-hidden="true"
          >${guard([view.id, score], () => stackOf(view, seat))}</span
        >
      </span>
    </button>`;
  return html`<div
    class="seats"
    role="group"
    aria-label=${t('game.players')}
    data-count=${view.seats.length}
  >
    ${view.seats.map(drawSeat)}
  </div>`;
}
