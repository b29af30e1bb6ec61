import { html, render } from 'lit-html';
import { t } from '../../i18n/messages.ts';
import { forgetAnnouncements } from '../announcer.ts';
import { iconButton } from './button.ts';
import './dialog.css';

const REFOCUS_DELAY = 150;

/** Opens a modal dialog. It gives the focus back when it closes, and goes with its screen. */
export function openDialog(title: string, content: (close: () => void) => unknown) {
  const dialog = Object.assign(document.createElement('dialog'), { ariaLabel: title });
  const close = () => dialog.close();
  const repaint = () =>
    render(
      html`<div class="panel">
        <div class="masthead">
          <h2>${title}</h2>
          ${iconButton('close', t('action.close'), close)}
        </div>
        ${content(close)}
      </div>`,
      dialog,
    );
  const closed = new Promise((resolve) => dialog.addEventListener('close', resolve));
  // Only the backdrop belongs to the dialog itself: the panel covers the rest. It stays until the
  // click, which would otherwise land on the page behind.
  let pressed: EventTarget | null = null;
  dialog.addEventListener('pointerdown', ({ target }) => (pressed = target));
  dialog.addEventListener(
    'click',
    ({ target }) => target === dialog && pressed === dialog && close(),
  );
  repaint();
  document.querySelector('main')?.append(dialog);
  forgetAnnouncements();
  dialog.showModal();
  return {
    repaint: () => dialog.open && repaint(),
    close,
    closed: closed.then(() => dialog.remove()).then(refocus),
  };
}

/** Orca misses the focus that a dialog gives back, and would go on taking the board's keys. */
function refocus() {
  const focused = document.activeElement;
  if (!(focused instanceof HTMLElement) || !focused.closest('[role=grid]')) return;
  focused.blur();
  setTimeout(() => document.activeElement === document.body && focused.focus(), REFOCUS_DELAY);
}

/** Asks a question. Closing it in any way but by `agree` is a no. */
export async function ask(
  question: string,
  content: (agree: () => void, close: () => void, repaint: () => void) => unknown,
): Promise<boolean> {
  let hasAgreed = false;
  function agree() {
    hasAgreed = true;
    dialog.close();
  }
  const dialog = openDialog(question, (close) => content(agree, close, () => dialog.repaint()));
  await dialog.closed;
  return hasAgreed;
}
