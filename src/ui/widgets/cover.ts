import { html, nothing } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import type { Face } from '../../game/face.ts';
import { stillCard } from './card.ts';
import './cover.css';
import './field.css';
import './form.css';

/** A deck as it lies on the table: one face, on a fan of backs. */
export const cover = (face: Face) =>
  html`<span class="cover" aria-hidden="true"><span class="slot">${stillCard(face)}</span></span>`;

/** Tiles of one width, as many abreast as fit. */
export const tiles = (...content: unknown[]) => html`<div class="tiles">${content}</div>`;

const caption = (title: string) => html`<span dir="auto">${title}</span>`;

/** A picture with a caption, which leads somewhere. */
export const linkTile = (picture: unknown, title: string, address: string) =>
  html`<a class="tile" href=${address}>${picture}${caption(title)}</a>`;

interface Choice {
  group: string | null; // without one, any number can be chosen
  isChosen: boolean;
  choose: () => unknown;
}

/** A picture with a caption, as one choice of a group. */
export const choiceTile = (picture: unknown, title: string, { group, isChosen, choose }: Choice) =>
  html`<label class="tile picker">
    <input
      type=${group ? 'radio' : 'checkbox'}
      name=${group ?? nothing}
      .checked=${live(isChosen)}
      @change=${choose}
    />
    ${picture}${caption(title)}
  </label>`;
