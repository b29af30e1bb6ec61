import { html } from 'lit-html';
import { icon, type Icon } from './icon.ts';

export const iconButton = (name: Icon, label: string, act: () => unknown, disabled = false) =>
  html`<button
    class="round"
    type="button"
    aria-label=${label}
    title=${label}
    ?disabled=${disabled}
    @click=${act}
  >
    ${icon(name)}
  </button>`;

export const iconLink = (name: Icon, label: string, address: string) =>
  html`<a class="round" href=${address} aria-label=${label} title=${label}>${icon(name)}</a>`;

type Weight = 'plain' | 'primary' | 'danger';

export const button = (name: Icon, label: string, act: () => unknown, weight: Weight = 'plain') =>
  html`<button class="button ${weight}" type="button" @click=${act}>${icon(name)}${label}</button>`;

export const link = (name: Icon, label: string, address: string, weight: Weight = 'plain') =>
  html`<a class="button ${weight}" href=${address}>${icon(name)}${label}</a>`;
