import { render, type TemplateResult } from 'lit-html';
import { afterPaint } from '../common/page-life.ts';
import { chooseLanguage, useLanguage } from '../i18n/language.ts';
import { currentLanguage, t } from '../i18n/messages.ts';
import { measureBoard } from '../screens/game/frame.ts';
import { play } from '../screens/game/play.ts';
import { href, routeOf, type Query, type ScreenId } from '../screens/routes.ts';
import type { Services } from '../screens/services.ts';
import { hasFocus, regainFocus, type FindFocus } from '../ui/focus.ts';
import { guardDoubleTaps } from '../ui/input/double-taps.ts';
import { problem } from '../ui/widgets/page.ts';
import { paintNotices } from './notices.ts';
import { openScreen } from './registry.ts';

/** Screens that are reached from anywhere, and each from the one before. Coming back up is no way in. */
const NESTED: (ScreenId | undefined)[] = ['settings', 'people', 'person'];

/** Shows the screen that the address names, now and whenever the address changes. */
export function startRouter(services: Services, onLeave: () => void) {
  const { settings } = services;
  let visit: AbortController | undefined;
  let chosenLanguage = settings.get().lang;
  let relabel: (() => void) | undefined;
  const entrances = new Map<ScreenId, string>();
  let linkLanguage: string | null = null;

  const readdress = (id: ScreenId, params?: Query) =>
    history.replaceState(null, '', href(id, params));

  const wantedLanguage = () =>
    chooseLanguage([linkLanguage, chosenLanguage, ...navigator.languages]);

  async function changeLanguage() {
    const repaint = relabel;
    if (!repaint) return; // opening the screen afresh could lose what was typed into it
    await useLanguage(wantedLanguage());
    paintNotices();
    setTitle(routeOf(location.hash).id);
    repaint();
  }

  async function show() {
    const isFirst = !visit;
    visit?.abort();
    onLeave();
    relabel = undefined;
    const { signal } = (visit = new AbortController());
    const { id, params } = routeOf(location.hash);
    const root = screenRoot(signal);

    /** Runs an action unless the screen has been left, as it may be during any wait. */
    const whileOpen =
      <Args extends unknown[]>(act: (...args: Args) => void) =>
      (...args: Args) => {
        if (!signal.aborted) act(...args);
      };

    const paint = whileOpen((content: TemplateResult, findFocus?: FindFocus) => {
      const arriving = !root.isConnected;
      const hadFocus = hasFocus(root);
      render(content, root);
      if (arriving) enter(root, id);
      const refocus = whileOpen((options?: FocusOptions) => regainFocus(root, findFocus, options));
      // Focusing forces a layout, which the first frame should not wait for twice.
      if (arriving && isFirst) afterPaint(() => refocus(firstFocus()));
      else if (arriving || hadFocus) refocus();
    });

    try {
      linkLanguage = params.get('lang') ?? linkLanguage;
      if (wantedLanguage() !== currentLanguage()) await useLanguage(wantedLanguage());
      paintNotices();
      if (!id) paint(problem({ cause: 'no-screen' }));
      else if (!signal.aborted) {
        await openScreen(id, {
          ...services,
          params,
          cameFrom: entrances.get(id) ?? href('home'),
          onLanguage: whileOpen((repaint) => (relabel = repaint)),
          gameScreen: { play, measureBoard },
          signal,
          root,
          paint,
          readdress: whileOpen(readdress),
          navigate: whileOpen((to, query) => (location.hash = href(to, query))),
          redirect: whileOpen((to, query) => location.replace(href(to, query))),
        });
      }
    } catch (error) {
      paint(problem({ cause: 'unexpected' }));
      reportError(error);
    }
  }

  settings.watch(() => {
    if (settings.get().lang === chosenLanguage) return;
    [chosenLanguage, linkLanguage] = [settings.get().lang, null];
    void changeLanguage();
  });
  guardDoubleTaps();
  addEventListener('hashchange', ({ oldURL }) => {
    const left = new URL(oldURL).hash || href('home');
    const { id } = routeOf(location.hash);
    if (id && NESTED.indexOf(routeOf(left).id) < NESTED.indexOf(id)) entrances.set(id, left);
    void show();
  });
  void show();
}

/** Before any tap, a browser would ring the first card, which on a touch screen looks like a hint. */
const firstFocus = (): FocusOptions => ({ focusVisible: !matchMedia('(pointer: coarse)').matches });

/** A screen that was left stays in sight until the next is ready, but its controls are dead. */
function screenRoot(signal: AbortSignal): HTMLElement {
  const root = document.createElement('main');
  for (const type of ['click', 'input', 'change']) {
    root.addEventListener(type, (event) => signal.aborted && event.stopPropagation(), true);
  }
  return root;
}

function setTitle(id: ScreenId | undefined) {
  const title = t(`title.${id ?? 'problem'}`);
  document.title = title === 'Flipside' ? title : `${title} · Flipside`;
}

function enter(root: HTMLElement, id: ScreenId | undefined) {
  document.querySelector('main')?.replaceWith(root);
  setTitle(id);
}
