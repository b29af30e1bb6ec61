import { html } from 'lit-html';
import type { Face } from '../../game/face.ts';
import { stillCard } from './card.ts';
import './cover.css';
import './field.css';

/** A deck as it lies on the table: one face, on a fan of backs. */
export const cover = (face: Face) =>
  html`<span class="cover" aria-hidden="true"><span class="slot">${stillCard(face)}</span></span>`;
