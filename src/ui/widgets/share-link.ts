import { html } from 'lit-html';
import { t } from '../../i18n/messages.ts';
import { fields, labelled, withField } from './form.ts';

/** A link to pass on. */
export function shareLink(address: string, copyButton: (address: string) => unknown) {
  const selectAll = withField((field) => field.select());
  const input = html`<input type="url" dir="ltr" readonly .value=${address} @focus=${selectAll} />`;
  return fields(labelled(t('send.link'), input), copyButton(address));
}
