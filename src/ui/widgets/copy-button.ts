import copy from 'copy-to-clipboard';
import { t } from '../../i18n/messages.ts';
import { announce } from '../announcer.ts';
import { button } from './icon.ts';

/** How long the button says that it has copied, in ms. */
const CONFIRMING = 2500;

/** A button that copies a link, and says so once it has. */
export function createCopyButton(repaint: () => void) {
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
    button('link', t(confirming ? 'send.copied' : 'send.copy'), () => copyLink(address));
}
