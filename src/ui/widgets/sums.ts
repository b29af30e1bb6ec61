import { html } from 'lit-html';
import { aroundSums } from '../../game/notation.ts';

/** A text in which no sum wraps. */
export const withSums = (text: string) =>
  aroundSums(text).map((piece, index) =>
    index % 2 ? html`<span class="sum">${piece}</span>` : piece,
  );
