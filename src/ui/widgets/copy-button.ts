import copy from 'copy-to-clipboard';
import { t } from '../../i18n/messages.ts';
import { announce } from '../announcer.ts';
import { button } from './button.ts';

/** How long the button says that it has copied, in ms. */
const CONFIRMING = 2500;

/** A button that copies a link or a line, and says so once it has. */
export function createCopyButton(repaint: () => void, label = t('send.copy')) {
  let confirming: ReturnType<typeof setTimeout> | undefined;

  async function copyLink(address: string) {
    if (!(await copy(address, { fallbackToPrompt: true }))) return;
    clearTimeout(confirming);
    confirming = setTimeout(() => {
      confirming = undefined;
      repaint();
    }, CONFIRMING);
    void announce(t('send.copied'));
    repaint();
  }

  return (address: string) =>
    button('link', confirming ? t('send.copied') : label, () => copyLink(address));
}
