import { html, nothing } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { faceKey, type Face } from '../../game/face.ts';
import type { CardView } from '../../game/view.ts';
import { icon } from './icon.ts';
import { textSizes } from './text-size.ts';
import { token } from './token.ts';
import './card.css';

let pictureElement: (key: string) => HTMLImageElement;

/** Hands the cards their dictionary of pictures. */
export function usePictures(dictionary: typeof pictureElement) {
  pictureElement = dictionary;
}

function words(face: Face) {
  const { byArea, byWord } = textSizes(face);
  const sizes = `--by-area:${byArea};--by-word:${byWord}`;
  const lang = face.lang ?? nothing;
  return html`<span class="words" dir="auto" lang=${lang} .style=${sizes}>${face.text}</span>`;
}

/** How each kind of content is drawn. A face may mix them. */
const PARTS = [
  ({ picture }: Face) => picture && guard([picture], () => pictureElement(picture)),
  (face: Face) => face.text && words(face),
  ({ sound }: Face) => sound && icon('sound'),
];

const drawFace = (face: Face) =>
  html`<span class="face">${PARTS.map((part) => part(face) ?? nothing)}</span>`;

/** A card to look at, not to play: a face, or with `null` its back. */
export const stillCard = (face: Face | null, back = 0) =>
  html`<span class="card" data-back=${face ? nothing : back}
    >${face ? drawFace(face) : nothing}</span
  >`;

export interface BoardCard {
  view: CardView;
  place: number;
  label: string;
  back: number; // questions and answers have different ones
  coordinate: string;
}

/** A card on the board. While it is down, nothing of its face is in the page. */
export function boardCard({ view, place, label, back, coordinate }: BoardCard) {
  const face = view.state === 'down' ? null : view.face;
  const owner = view.state === 'matched' ? view.owner : null;
  return html`<button
    class="card"
    type="button"
    data-card=${place}
    data-state=${view.state}
    data-back=${back}
    data-face=${face ? faceKey(face) : nothing}
    data-hue=${owner ?? nothing}
    data-coordinate=${coordinate}
    tabindex=${place === 0 ? 0 : -1}
    aria-label=${label}
  >
    ${face ? drawFace(face) : nothing}${owner === null ? nothing : token(owner)}
  </button>`;
}
