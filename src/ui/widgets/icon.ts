import { html } from 'lit-html';
import ICONS from '../../../data/icons.json' with { type: 'json' };

/** A line drawing on a 24 × 24 grid. */
export type Icon = keyof typeof ICONS;

export const icon = (name: Icon) =>
  html`<svg class="icon ${name}-icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d=${ICONS[name]} />
  </svg>`;
