import { html } from 'lit-html';
import { t, type MessageKey } from '../../i18n/messages.ts';

const SLOT = '\ufffc';

/** A message for a `.with-name` line, in which only the name is cut short if room runs out. */
export function withName(key: MessageKey, name: string) {
  const [before, after] = t(key, { name: SLOT }).split(/\u2068?\ufffc\u2069?/);
  return html`<span>${before}</span><bdi class="name">${name}</bdi><span>${after}</span>`;
}
