import { html } from 'lit-html';
import { when } from 'lit-html/directives/when.js';
import { t } from '../../i18n/messages.ts';
import './panel.css';

/** A section of a page, under a heading unless the title is `null`. */
export const panel = (title: unknown, ...content: unknown[]) =>
  html`<section class="panel">${when(title, () => html`<h2>${title}</h2>`)}${content}</section>`;

/** Buttons side by side, each as wide as its label. */
export const actions = (...buttons: unknown[]) => html`<div class="actions">${buttons}</div>`;

/** A list with a rule between its items. */
export const lines = (items: unknown[]) =>
  html`<ul class="lines">
    ${items}
  </ul>`;

export const smallPrint = (text: string) => html`<small>${text}</small>`;

export const progressBar = (label: string, value: number, max: number) =>
  html`<progress aria-label=${label} value=${value} max=${max}></progress>`;

/** For a line of a list, if storage has turned it down so far. */
export const unsavedMark = ({ unsaved }: { unsaved: boolean }) =>
  when(unsaved, () => html`<mark class="unsaved">${t('backup.unsaved')}</mark>`);
