import { html, nothing } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { ref } from 'lit-html/directives/ref.js';
import { faceKey, type Face } from '../../game/face.ts';
import { isOneLine } from '../../game/text-width.ts';
import type { CardView } from '../../game/view.ts';
import { cardText } from './card-text.ts';
import { keepFitted } from './fit-text.ts';
import { icon } from './icon.ts';
import { pictureOrName } from './picture.ts';
import './card.css';

let pictureElement: (key: string) => HTMLImageElement;

/** Hands the cards their dictionary of pictures. */
export function usePictures(dictionary: typeof pictureElement) {
  pictureElement = dictionary;
}

/** A picture by itself. */
export const picture = (key: string) => guard([key], () => pictureElement(key));

const words = ({ text = '', lang }: Face) =>
  html`<span
    class="words"
    dir="auto"
    lang=${lang ?? nothing}
    ?data-one-line=${isOneLine(text)}
    ${ref(keepFitted)}
    >${cardText(text)}</span
  >`;

/** How each kind of content is drawn. A face may mix them. */
const PARTS = [
  ({ picture: key, alt }: Face) =>
    key && guard([key], () => pictureOrName({ picture: key, alt }, pictureElement)),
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
  number: string | null; // on its back, for a class to call
  isHint: boolean;
  isMiss: boolean; // it is one of an open board's cards that did not match
  isTabStop: boolean;
  isOpen: boolean; // it can be dragged to its mate
  hue: number | null; // its winner's
  badge: unknown; // once it is won: by whom, and with which other card
}

/** A card on the board. While it is down, nothing of its face is in the page. */
export function boardCard({
  view,
  place,
  label,
  back,
  coordinate,
  number,
  isHint,
  isMiss,
  isTabStop,
  isOpen,
  hue,
  badge,
}: BoardCard) {
  const face = view.state === 'down' ? null : view.face;
  return html`<button
    class="card"
    type="button"
    data-card=${place}
    data-state=${view.state}
    data-back=${back}
    data-face=${face ? faceKey(face) : nothing}
    data-hue=${hue ?? nothing}
    ?data-carry=${isOpen}
    data-coordinate=${coordinate}
    ?data-hint=${isHint}
    ?data-miss=${isMiss}
    tabindex=${isTabStop ? 0 : -1}
    aria-label=${label}
  >
    ${face ? drawFace(face) : nothing}${number && html`<b class="number">${number}</b>`}${badge}
  </button>`;
}
