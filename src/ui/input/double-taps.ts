/** Two taps this close, in ms and px, are one double tap. */
const DOUBLE = { time: 500, distance: 24 };

const controlAt = (target: EventTarget | null) =>
  target instanceof Element ? (target.closest('a, button, label, [data-zone]') ?? target) : null;

function drop(event: Event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/**
 * The second half of a double tap is meant for what the first half hit. If something else has
 * taken that place meanwhile, on any screen, it gets nothing of it. The same goes for Enter.
 */
export function guardDoubleTaps() {
  let last: { control: Element | null; at: number; x: number; y: number } | undefined;
  let lastKey: { control: Element | null; at: number } | undefined;
  let isDropping = false;

  function press(event: PointerEvent) {
    const { clientX: x, clientY: y, timeStamp: at, target } = event;
    isDropping =
      last !== undefined &&
      at - last.at < DOUBLE.time &&
      Math.hypot(x - last.x, y - last.y) < DOUBLE.distance &&
      controlAt(document.elementFromPoint(last.x, last.y)) !== last.control;
    if (isDropping) drop(event);
    else last = { control: controlAt(target), at, x, y };
  }

  function pressKey(event: KeyboardEvent) {
    const { key, timeStamp: at, target } = event;
    isDropping = false;
    if (key !== 'Enter' && key !== ' ') lastKey = undefined;
    else if (lastKey && at - lastKey.at < DOUBLE.time && !lastKey.control?.isConnected) drop(event);
    else lastKey = { control: controlAt(target), at };
  }

  addEventListener('pointerdown', press, true);
  addEventListener('keydown', pressKey, true);
  addEventListener('click', (event) => isDropping && event.detail > 0 && drop(event), true);
}
