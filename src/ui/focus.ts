/** Finds where the focus belongs on arrival or when it is lost, if not on the title. */
export type FindFocus = () => HTMLElement | null | undefined;

export const hasFocus = (root: HTMLElement): boolean => root.contains(document.activeElement);

/** Focus must never fall off a screen, where a screen reader would start again from nothing. */
export function regainFocus(root: HTMLElement, find?: FindFocus, options?: FocusOptions) {
  if (!hasFocus(root)) {
    (find?.() ?? root.querySelector('h1'))?.focus({ preventScroll: true, ...options });
  }
}
