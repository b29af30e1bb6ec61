import { html, nothing } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { at } from '../../common/list.ts';
import type { Face } from '../../game/face.ts';
import { faceSeen, type SeatView, type View } from '../../game/view.ts';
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

function stack(view: View, seat: number) {
  const cover = (faces: Face[]) => stillCard(faces.find(({ picture }) => picture) ?? at(faces, 0));
  return field.stack({ cards: pileOf(view, seat).slice(-STACKED).map(cover) });
}

/** In a room, `ours` are the seats that this device plays. */
export function seats(view: View, ours: number[] = []) {
  const drawSeat = ({ name, score, winner }: SeatView, seat: number) => {
    return html`<button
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
    >
      ${token(seat)}
      <span class="name"
        >${ours.includes(seat) ? html`<mark>${t('room.you')}</mark> ` : nothing}<bdi
          >${name}</bdi
        ></span
      >
      <b class="score">${score}</b>
      <span class="pile" aria-hidden="true"
        >${guard([view.id, score], () => stack(view, seat))}</span
      >
    </button>`;
  };
  return html`<div
    class="seats"
    role="group"
    aria-label=${t('game.players')}
    data-count=${view.seats.length}
  >
    ${view.seats.map(drawSeat)}
  </div>`;
}
