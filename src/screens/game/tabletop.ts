import { html } from 'lit-html';
import { range } from '../../common/list.ts';
import type { View } from '../../game/view.ts';
import { hueOf } from '../../ui/widgets/looks.ts';
import { mover, whoseTurn } from './status.ts';
import './tabletop.css';

/** Whose turn it is, on each side of the board, for a device that lies flat between the players. */
export const tableEdges = (view: View) =>
  html`<div class="edges" data-hue=${hueOf(view.seats, view.turn)} aria-hidden="true">
    ${range(4).map(() => html`<p class="with-name">${mover(view)}${whoseTurn(view)}</p>`)}
  </div>`;
