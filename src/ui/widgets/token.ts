import { html } from 'lit-html';
import { at } from '../../common/list.ts';
import './token.css';

/** A shape for each seat, so that players differ by more than colour. */
const SHAPES = [
  'M12 4.5l2.3 4.9 5.3.7-3.9 3.7 1 5.3L12 16.5l-4.7 2.6 1-5.3-3.9-3.7 5.3-.7z',
  'M12 5l7 12H5z',
  'M12 19l-6-6a4.1 4.1 0 0 1 6-5.5A4.1 4.1 0 0 1 18 13z',
  'M18 15A7 7 0 1 1 11 5a6.5 6.5 0 0 0 7 10z',
  'M7 7h10v10H7z',
  'M13.5 4L7 13.5h4L10.5 20l6.5-9.5h-4z',
  'M12 4l5 8.2a5.5 5.5 0 1 1-10 0z',
  'M10 5h4v5h5v4h-5v5h-4v-5H5v-4h5z',
];

export const token = (seat: number) =>
  html`<svg class="token" data-hue=${seat} viewBox="0 0 24 24" aria-hidden="true">
    <path d=${at(SHAPES, seat)} />
  </svg>`;
