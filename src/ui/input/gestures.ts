import type { Gesture, Place } from './actions.ts';

/** The click that follows a pointer's tap comes well within this many ms. */
const ECHO = 700;

/** A touch that has lain for this many ms when another comes is a resting hand. */
const RESTING = 500;

/** How a gesture was made. */
export interface Press {
  began: number;
  byPointer: boolean; // and not by a key, a switch or a screen reader
}

export const zoneAt = (target: EventTarget | null): HTMLElement | null =>
  target instanceof Element ? target.closest('[data-zone]') : null;

/** Fields and tools that lie within a zone keep their own taps. */
export const startAt = (target: EventTarget | null): HTMLElement | null =>
  target instanceof Element && target.closest('input, label, .round:not([data-zone])')
    ? null
    : zoneAt(target);

export const placeOf = <Zone extends string>({ dataset }: HTMLElement): Place<Zone> => ({
  zone: dataset.zone as Zone,
  index: Number(dataset.index ?? 0),
});

/**
 * Turns taps, drags and keys on elements with `data-zone` into gestures. Each finger is followed
 * by itself, so a resting hand blocks nothing.
 */
export function recognise<Zone extends string>(
  root: HTMLElement,
  signal: AbortSignal,
  listener: (gesture: Gesture<Zone>, press: Press) => void,
) {
  const presses = new Map<number, { from: HTMLElement; began: number }>();
  let lastRelease = -Infinity;

  const on = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    handle: (event: HTMLElementEventMap[Type]) => void,
  ) => root.addEventListener(type, handle, { signal });

  const emit = (from: HTMLElement, to: HTMLElement, press: Press) =>
    listener({ from: placeOf(from), to: placeOf(to) }, press);

  on('pointerdown', ({ target, pointerId, button, timeStamp }) => {
    const from = startAt(target);
    presses.delete(pointerId);
    for (const [id, { began }] of presses) if (timeStamp - began > RESTING) presses.delete(id);
    if (!from || button !== 0) return;
    presses.set(pointerId, { from, began: timeStamp });
    // A touch sticks to the element that it began on, which would hide where a drag ends.
    if (target instanceof Element && target.hasPointerCapture(pointerId)) {
      target.releasePointerCapture(pointerId);
    }
  });

  on('pointerup', ({ target, pointerId, timeStamp }) => {
    const [press, to] = [presses.get(pointerId), zoneAt(target)];
    presses.delete(pointerId);
    if (!press) return;
    lastRelease = timeStamp;
    if (to) emit(press.from, to, { began: press.began, byPointer: true });
  });

  on('pointercancel', ({ pointerId }) => presses.delete(pointerId));
  on('keydown', (event) => {
    lastRelease = -Infinity;
    // Held down, Enter would end a pause and then play on for whoever is next.
    if (event.repeat && event.key === 'Enter') event.preventDefault();
  });

  // Enter, Space, switches and screen readers all arrive as a click with no pointer before it.
  on('click', ({ target, timeStamp, detail }) => {
    const element = startAt(target);
    const isEcho = detail > 0 && timeStamp - lastRelease < ECHO;
    if (element && !isEcho) emit(element, element, { began: timeStamp, byPointer: false });
  });
}
