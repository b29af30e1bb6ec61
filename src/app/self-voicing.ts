import type { Sound } from '../device/sound.ts';
import { currentLanguage, t } from '../i18n/messages.ts';
import { setVoice } from '../ui/announcer.ts';

/** What a screen reader would say of a control. */
function spokenName(element: HTMLElement): string {
  const isField = element instanceof HTMLInputElement || element instanceof HTMLSelectElement;
  // A label's words come after any picture.
  const label = isField
    ? element.labels?.[0]?.querySelector<HTMLElement>(':scope > span:last-of-type')
    : element;
  const name = element.getAttribute('aria-label') ?? label?.innerText;
  return [name, valueOf(element)].join(' ').trim();
}

function valueOf(element: HTMLElement): string | undefined {
  if (element instanceof HTMLSelectElement) return element.selectedOptions[0]?.text;
  if (!(element instanceof HTMLInputElement)) return undefined;
  if (element.type === 'checkbox') return t(element.checked ? 'voice.on' : 'voice.off');
  return element.type === 'radio' ? undefined : element.value;
}

/** The name of the group of controls that the focus has just come into, if it has. */
function groupEntered(control: HTMLElement, left: EventTarget | null) {
  const group = control.closest('[role=group], [role=radiogroup]');
  return left instanceof Node && group?.contains(left) ? null : group?.ariaLabel;
}

/** What a dialog holds besides its controls, which are named as they get the focus. */
const dialogText = (dialog: HTMLElement): string =>
  [...dialog.querySelectorAll<HTMLElement>('h2, p, dt, dd, tr, output, [role=img]')]
    .map(spokenName)
    .join('. ');

/** Speaks announcements, alerts and whatever has the focus, for players with no screen reader. */
export function startSelfVoicing({ speak }: Sound, signal: AbortSignal) {
  if (signal.aborted) return;
  let passing = new AbortController();

  // Moving on cuts off the name of the last control, but never an announcement.
  function sayInPassing(text: string) {
    passing.abort();
    passing = new AbortController();
    void speak(text, currentLanguage(), passing.signal);
  }
  function sayName(event: Event) {
    const { target } = event;
    if (!(target instanceof HTMLElement)) return;
    const group = event instanceof FocusEvent && groupEntered(target, event.relatedTarget);
    sayInPassing([group, spokenName(target)].filter(Boolean).join('. '));
  }
  const say = (text: string) => speak(text, currentLanguage());

  const alerts = new MutationObserver((changes) => {
    const changed = changes.flatMap(({ type, target, addedNodes }) =>
      type === 'characterData' ? [target.parentElement?.closest('[role=alert]')] : [...addedNodes],
    );
    for (const node of changed) {
      if (!(node instanceof HTMLElement)) continue;
      const alert = node.closest('[role=alert]') ?? node.querySelector('[role=alert]');
      if (alert) void say(alert.textContent);
      if (node instanceof HTMLDialogElement) sayInPassing(dialogText(node));
    }
  });

  setVoice(say);
  alerts.observe(document.body, { childList: true, characterData: true, subtree: true });
  for (const type of ['focusin', 'change']) addEventListener(type, sayName, { signal });
  signal.addEventListener('abort', () => {
    setVoice(undefined);
    alerts.disconnect();
  });
}
