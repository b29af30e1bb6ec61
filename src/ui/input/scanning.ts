import { whilePageIs } from '../../common/page-life.ts';

// One switch, which arrives as Space or Enter. The focus steps through a screen by itself; on the
// board it takes rows first, then the cards of the chosen row.

const CONTROLS = 'a[href], button:enabled, summary, select, input:enabled';
const PASSED_OVER = '[data-card], [data-unscanned], [type=text], [type=url], [type=file]';
const ONLY_CHOICE = 'body:not(:has(dialog[open])) [data-scan-only]';
const DOWN = '[data-state=down]';

/** Any other key is another player's. They have the keyboard until it has rested this many ms. */
const LENT = 8000;

const isShown = (element: HTMLElement) => element.checkVisibility() && !element.closest('[inert]');

const isTyping = () =>
  document.activeElement?.matches('textarea, input[type=text], input[type=url]') ?? false;

function choices(row: HTMLElement | undefined): HTMLElement[] {
  const find = (scope: ParentNode, selector: string) =>
    [...scope.querySelectorAll<HTMLElement>(selector)].filter(isShown);
  if (row) return find(row, DOWN);
  const scope = document.querySelector('dialog[open]') ?? document.body;
  const rows = find(scope, `[data-phase=flipping] [role=row]:has(${DOWN})`);
  const controls = find(scope, CONTROLS).filter((control) => !control.matches(PASSED_OVER));
  return [...rows, ...controls];
}

/** A switch cannot work a menu or a slider, so each press takes the next value. */
function activate(control: HTMLElement) {
  if (control instanceof HTMLSelectElement) {
    control.selectedIndex = (control.selectedIndex + 1) % control.length;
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
  let isLent = false;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function stop() {
    clearTimeout(timer);
    current?.removeAttribute('data-scanned');
  }

  function light(choice: HTMLElement | undefined) {
    stop();
    [current, isLent] = [choice, false];
    current?.setAttribute('data-scanned', '');
    current?.focus();
    timer = setTimeout(advance, step);
  }

  function advance() {
    // While play waits there is at most one thing to do, so the switch rests on it.
    const only = document.querySelector<HTMLElement>(ONLY_CHOICE);
    const options = choices(row);
    const next = options[current ? options.indexOf(current) + 1 : 0];
    if (only || !next) row = undefined; // a row that is passed through unchosen was a slip
    if (isTyping()) light(undefined);
    else light(only ?? next ?? choices(row)[0]);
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
    if (isLent || isTyping()) return;
    event.preventDefault();
    if (event.type === 'keyup' || event.repeat || !current) return;
    const chosen = current;
    row = chosen.matches('[role=row]') ? chosen : undefined;
    if (!row) activate(chosen);
    if (signal.aborted) return; // that was the menu of steps, and another scan has taken over
    light(chosen.matches('[role=row], [data-card]') ? choices(row)[0] : chosen);
  }

  addEventListener('keydown', press, { signal, capture: true });
  addEventListener('keyup', press, { signal, capture: true });
  whilePageIs('visible', resume, signal);
}
