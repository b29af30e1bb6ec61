import { html } from 'lit-html';
import { when } from 'lit-html/directives/when.js';
import { t } from '../../i18n/messages.ts';
import { announce } from '../../ui/announcer.ts';
import { labelled, withField } from '../../ui/widgets/form.ts';
import { button } from '../../ui/widgets/icon.ts';
import { fields } from '../../ui/widgets/panel.ts';

/** A link to pass on. Without a clipboard, it is selected for copying by hand. */
export function shareLink(address: string) {
  const copy = () =>
    navigator.clipboard.writeText(address).then(
      () => announce(t('send.copied')),
      () => document.querySelector<HTMLElement>('[readonly]')?.focus(),
    );
  const selectAll = withField((field) => field.select());
  const input = html`<input type="url" dir="ltr" readonly .value=${address} @focus=${selectAll} />`;
  return fields(
    labelled(t('send.link'), input),
    when('clipboard' in navigator, () => button('link', t('send.copy'), copy)),
  );
}
