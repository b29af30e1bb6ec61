import { html } from 'lit-html';
import type { Deck, Pair } from '../../decks/deck.ts';
import { faceName } from '../../i18n/names.ts';
import { stillCard } from './card.ts';
import { field } from './field.ts';
import './pair-cards.css';

/** A pair in words. Like sides are named once. */
export const pairName = ({ faces }: Pair): string => [...new Set(faces.map(faceName))].join(' – ');

/** A pair's two cards, side by side. */
export const pairCards = ({ sides }: Deck, pair: Pair) =>
  html`<span role="img" aria-label=${pairName(pair)}
    >${field.row({ cards: pair.faces.map((face, side) => stillCard({ ...sides[side], ...face })) })}</span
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
