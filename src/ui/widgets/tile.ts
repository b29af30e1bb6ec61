import { html, nothing } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import './form.css';
import './tile.css';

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
