import { t } from '../../i18n/messages.ts';
import { announce } from '../announcer.ts';
import { dispatch, ignore, type Actions, type Gesture, type Place } from './actions.ts';
import { placeOf, recognise, startAt } from './gestures.ts';
import { showDrags } from './ghost.ts';
import './carrying.css';

/**
 * Runs a screen's action table with things that can be moved: those marked `data-carry`.
 * One is dragged to its target, or picked up by one tap or key and put down by the next.
 */
export function carry<Zone extends string>(
  root: HTMLElement,
  action: Actions<Zone>,
  signal: AbortSignal,
) {
  let held: Place<Zone> | undefined;
  let marked: Place<Zone> | undefined; // what is held or, during a drag, dragged
  const advice = Object.assign(document.createElement('p'), { className: 'carrying', inert: true });

  const isSame = (one: Place<Zone>, other?: Place<Zone>) =>
    one.zone === other?.zone && one.index === other.index;
  const leads = (from: Place<Zone>, to: Place<Zone>) =>
    !isSame(from, to) && action[from.zone][to.zone] !== ignore;
  const zones = () => [...root.querySelectorAll<HTMLElement>('[data-zone]')];
  const isMovable = (place: Place<Zone>) =>
    zones().some((each) => isSame(placeOf(each), place) && each.querySelector('[data-carry]'));

  function mark(from: Place<Zone> | undefined) {
    marked = from;
    for (const element of zones()) {
      const place = placeOf<Zone>(element);
      element.toggleAttribute('data-held', isSame(place, from));
      element.toggleAttribute('data-target', from !== undefined && leads(from, place));
    }
  }

  function hold(place: Place<Zone> | undefined) {
    held = place;
    mark(held);
    if (!place) return advice.remove();
    root.append(Object.assign(advice, { textContent: t('carry.held') }));
    void announce(t('carry.held'));
  }

  function move(from: Place<Zone>, to: Place<Zone>) {
    hold(undefined);
    dispatch(action, { from, to });
    void announce(t('carry.placed'));
  }

  function tap(place: Place<Zone>) {
    if (held && leads(held, place)) return move(held, place);
    const movable = isMovable(place);
    hold(movable && !isSame(place, held) ? place : undefined);
    if (!movable) dispatch(action, { from: place, to: place });
  }

  function interpret({ from, to }: Gesture<Zone>) {
    if (isSame(from, to)) tap(to);
    // A long list may have dropped the row where the drag began.
    else if (leads(from, to) && (isSame(from, marked) || isMovable(from))) move(from, to);
  }

  function dropOnEscape({ key }: KeyboardEvent) {
    if (key === 'Escape' && held) hold(undefined);
  }

  /** Any other control may change what the held place means, so using one lets go. */
  function dropOnOtherUse({ target }: Event) {
    if (held && !startAt(target)) hold(undefined);
  }

  recognise(root, signal, interpret);
  for (const type of ['click', 'change']) {
    root.addEventListener(type, dropOnOtherUse, { signal, capture: true });
  }
  showDrags(root, { lifted: (zone) => mark(placeOf(zone)), released: () => mark(held) }, signal);
  addEventListener('keydown', dropOnEscape, { signal });
  return { refresh: () => marked && mark(marked) };
}
