import { html, render } from 'lit-html';
import { errorText, type KnownFailure } from '../i18n/errors.ts';
import { t } from '../i18n/messages.ts';
import type { Unsaved } from '../storage/unsaved.ts';
import { iconButton } from '../ui/widgets/button.ts';

type Cause = KnownFailure['cause'];

/** These are met again at every look, and nothing can be done about them. */
const TOLD_ONCE: Cause[] = ['stored-damaged', 'stored-newer'];

const showing = new Set<Cause>();
const silenced = new Set<Cause>();
let bar: HTMLElement | undefined;

/** Says what has happened to the device or its storage, above any screen. */
export function showNotice({ cause }: KnownFailure) {
  if (!silenced.has(cause)) showing.add(cause);
  paintNotices();
}

function hideNotice(cause: Cause) {
  showing.delete(cause);
  paintNotices();
}

function dismiss(cause: Cause) {
  if (TOLD_ONCE.includes(cause)) silenced.add(cause);
  hideNotice(cause);
  document.querySelector('h1')?.focus();
}

const notice = (cause: Cause) =>
  html`<div class="notice">
    <p role="alert">${errorText({ cause })}</p>
    ${iconButton('close', t('action.close'), () => dismiss(cause))}
  </div>`;

export function paintNotices() {
  if (showing.size === 0 && !bar) return;
  bar ??= document.body.insertBefore(document.createElement('header'), document.body.firstChild);
  render([...showing].map(notice), bar);
}

/** Tells of the failures that no screen is there to catch. */
export function watchForFailures(unsaved: Unsaved) {
  unsaved.watch((isAllSaved) =>
    isAllSaved ? hideNotice('cannot-save') : showNotice({ cause: 'cannot-save' }),
  );
  addEventListener('parterror', () => showNotice({ cause: 'no-part' }));
}
