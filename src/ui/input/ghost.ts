import { startAt, zoneAt } from './gestures.ts';

/** A press becomes a drag once it has moved this many px. */
const SLACK = 6;

/** Within this many px of the top or bottom, a drag scrolls: the nearer, the faster. */
const EDGE = 48;

interface Listeners {
  lifted: (zone: HTMLElement) => void;
  released: () => void;
}

/** Shows a drag: a copy follows the pointer while the thing itself stays put. */
export function showDrags(root: HTMLElement, { lifted, released }: Listeners, signal: AbortSignal) {
  let drag: { source: HTMLElement; start: PointerEvent; ghost?: HTMLElement } | undefined;
  let pointerY = 0;

  function begin(start: PointerEvent) {
    end();
    const source = startAt(start.target)?.querySelector<HTMLElement>('[data-carry]');
    if (source && start.button === 0) drag = { source, start };
  }

  function follow({ pointerId, clientX, clientY }: PointerEvent) {
    if (drag?.start.pointerId !== pointerId) return;
    const zone = zoneAt(drag.source);
    if (!zone) return;
    const [x, y] = [clientX - drag.start.clientX, clientY - drag.start.clientY];
    if (!drag.ghost) {
      if (Math.hypot(x, y) < SLACK) return;
      lifted(zone);
      drag.ghost = root.appendChild(ghostOf(drag.source));
      requestAnimationFrame(scrollAtEdges);
    }
    pointerY = clientY;
    drag.ghost.style.transform = `translate(${x}px, ${y}px)`;
  }

  function scrollAtEdges() {
    if (!drag?.ghost || signal.aborted) return;
    const { top, bottom } = root.getBoundingClientRect();
    const depth = (distance: number) => Math.max(0, EDGE - Math.max(0, distance));
    root.scrollBy(0, (depth(bottom - pointerY) - depth(pointerY - top)) / 3);
    requestAnimationFrame(scrollAtEdges);
  }

  function end() {
    if (drag?.ghost) {
      drag.ghost.remove();
      released();
    }
    drag = undefined;
  }

  root.addEventListener('pointerdown', begin, { signal });
  addEventListener('pointermove', follow, { signal });
  addEventListener('pointerup', end, { signal });
  addEventListener('pointercancel', end, { signal });
}

function ghostOf(source: HTMLElement): HTMLElement {
  const { left, top, width, height } = source.getBoundingClientRect();
  const ghost = Object.assign(document.createElement('div'), { className: 'ghost', inert: true });
  ghost.style.cssText = `left:${left}px;top:${top}px;width:${width}px;height:${height}px`;
  for (const size of ['--card', '--text-width']) {
    ghost.style.setProperty(size, getComputedStyle(source).getPropertyValue(size));
  }
  ghost.append(source.cloneNode(true));
  return ghost;
}
