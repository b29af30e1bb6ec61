import { whilePageIs } from '../../common/page-life.ts';

// One switch, which arrives as Space or Enter. The focus steps through a screen by itself; on the
// board it takes rows first, then the cards of the chosen row.

const CONTROLS = 'a[href], button:enabled, summary, select, input:enabled';
const PASSED_OVER = '[data-card], [data-unscanned], [type=text], [type=url], [type=file]';
const LIKELIEST = '.continue, .primary:not(:disabled), [role=dialog] .button';
const ONLY_CHOICE = 'body:not(:has(dialog[open])) [data-scan-only]';
const FREE = '[data-state=down], [data-state=open]';

/** Other keys, and typing, are someone else's. They have the keyboard until it rests this many ms. */
const LENT = 8000;

const isShown = (element: HTMLElement) => element.checkVisibility() && !element.closest('[inert]');

const isForTyping = (target: EventTarget | null) =>
  target instanceof Element && target.matches('textarea, [type=text], [type=url]');

function choices(row: HTMLElement | undefined): HTMLElement[] {
  const find = (scope: ParentNode, selector: string) =>
    [...scope.querySelectorAll<HTMLElement>(selector)].filter(isShown);
  if (row) return find(row, FREE);
  const scope = document.querySelector('dialog[open]') ?? document.body;
  const rows = find(scope, `[data-phase=flipping] [role=row]:has(${FREE})`);
  const controls = find(scope, CONTROLS).filter((control) => !control.matches(PASSED_OVER));
  return [...new Set([...rows, ...find(scope, LIKELIEST), ...controls])];
}

/** A switch cannot work a menu or a slider, so each press takes the next value. */
function activate(control: HTMLElement) {
  if (control instanceof HTMLSelectElement) {
    const options = [...control.options].filter((option) => !option.matches(PASSED_OVER));
    const next = options.find(({ index }) => index > control.selectedIndex) ?? options[0];
    control.selectedIndex = next?.index ?? control.selectedIndex;
  } else if (control instanceof HTMLInputElement && control.type === 'range') {
    control.value = control.value === control.max ? control.min : String(control.valueAsNumber + 1);
  } else {
    control.click();
    return;
  }
  for (const type of ['input', 'change']) control.dispatchEvent(new Event(type, { bubbles: true }));
}

export function startScanning(step: number, signal: AbortSignal) {
  if (signal.aborted) return;
  let row: HTMLElement | undefined;
  let current: HTMLElement | undefined;
  let first: HTMLElement | undefined; // when it changes, so has the screen
  let isLent = false;
  let wasResting = false;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function stop() {
    clearTimeout(timer);
    current?.removeAttribute('data-scanned');
  }

  function light(choice: HTMLElement | undefined) {
    stop();
    [current, first, isLent] = [choice, choices(row)[0], false];
    current?.setAttribute('data-scanned', '');
    current?.focus();
    timer = setTimeout(advance, step);
  }

  function advance() {
    // While play waits there is at most one thing to do, so the switch rests on it.
    const only = document.querySelector<HTMLElement>(ONLY_CHOICE);
    const options = choices(row);
    const next = options[current && options[0] === first ? options.indexOf(current) + 1 : 0];
    wasResting = only !== null;
    if (only || !next) row = undefined; // a row that is passed through unchosen was a slip
    light(only ?? next ?? choices(row)[0]);
  }

  function lend() {
    stop();
    [row, current, isLent] = [undefined, undefined, true];
    timer = setTimeout(advance, LENT);
  }

  function resume() {
    light(choices(undefined).find((choice) => choice === document.activeElement));
    return stop;
  }

  function press(event: KeyboardEvent) {
    if (event.key !== ' ' && event.key !== 'Enter') return lend();
    if (isLent) return;
    event.preventDefault();
    if (event.type === 'keyup' || event.repeat || !current) return;
    const chosen = current;
    row = chosen.matches('[role=row]') ? chosen : undefined;
    if (!row) activate(chosen);
    if (signal.aborted) return; // that was the menu of steps, and another scan has taken over
    light(chosen.matches('[role=row], [data-card]') ? choices(row)[0] : chosen);
  }

  /** A pause begins and ends between two steps, and the highlight must not lag behind it. */
  const pauses = new MutationObserver(() => {
    const only = document.querySelector(ONLY_CHOICE);
    if (isLent || (only ? only === current : !wasResting)) return;
    light(undefined);
    advance();
  });
  pauses.observe(document.body, {
    subtree: true,
    attributeFilter: ['data-scan-only', 'data-phase'],
  });
  signal.addEventListener('abort', () => pauses.disconnect());

  function lendForTyping(event: Event) {
    const isSwitch = event instanceof InputEvent && !event.data?.trim();
    if (isForTyping(event.target) && !isSwitch) lend();
  }

  for (const type of ['focusin', 'input']) addEventListener(type, lendForTyping, { signal });
  addEventListener('keydown', press, { signal, capture: true });
  addEventListener('keyup', press, { signal, capture: true });
  whilePageIs('visible', resume, signal);
}
