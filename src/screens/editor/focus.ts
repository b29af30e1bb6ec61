const controlsIn = (area: Element) => [
  ...area.querySelectorAll<HTMLElement>('a, button:enabled, input, select, textarea, summary'),
];

/** Repaints, and keeps the focus on its control or, if that is gone, on the one in its place. */
export function keepingFocus(repaint: () => void) {
  const focused = document.activeElement;
  const area = focused?.closest('dialog, .pairs, .panel');
  const place = area ? controlsIn(area).findIndex((control) => control === focused) : -1;
  repaint();
  if (!area || place < 0) return;
  const controls = controlsIn(area);
  const heir =
    controls.find((control) => control === focused) ?? controls[place] ?? controls.at(-1);
  if (heir !== document.activeElement) heir?.focus({ preventScroll: true });
}
