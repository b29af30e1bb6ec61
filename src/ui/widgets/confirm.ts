import { when } from 'lit-html/directives/when.js';
import { t } from '../../i18n/messages.ts';
import { button } from './button.ts';
import { ask } from './dialog.ts';
import { createLock, isLocked } from './lock.ts';
import { actions } from './panel.ts';

/** Asks before something is deleted for good. */
export function confirmDeletion(question: string): Promise<boolean> {
  let lock: ReturnType<typeof createLock> | undefined;
  return ask(question, (agree, close, repaint) => [
    when(isLocked(), () => (lock ??= createLock(agree, repaint))()),
    actions(
      when(!isLocked(), () => button('bin', t('action.delete'), agree, 'danger')),
      button('undo', t('action.keep'), close),
    ),
  ]);
}
