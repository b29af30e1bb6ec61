import { html } from 'lit-html';
import type { Pair } from '../../decks/deck.ts';
import type { Face } from '../../game/face.ts';
import { faceName } from '../../i18n/names.ts';
import { stillCard } from './card.ts';
import { field } from './field.ts';
import './pair-cards.css';

/** Like faces are named once. */
const nameOf = (faces: Face[]): string => [...new Set(faces.map(faceName))].join(' – ');

/** A pair in words. */
export const pairName = ({ faces }: Pair): string => nameOf(faces);

/** Cards that belong together, side by side, as one picture. */
export const cardRow = (faces: Face[]) =>
  html`<span class="card-row" role="img" aria-label=${nameOf(faces)}
    >${field.row({ cards: faces.map((face) => stillCard(face)) })}</span
  >`;

/** A pair in a line of text, after its picture if it has one: a photo's name may say nothing. */
export function pairLabel(pair: Pair) {
  const picture = pair.faces[0].picture ?? pair.faces[1].picture;
  return html`<span class="pair-label"
    >${picture && html`<span class="slot">${stillCard({ picture })}</span>`}<bdi
      >${pairName(pair)}</bdi
    ></span
  >`;
}
