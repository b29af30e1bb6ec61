import { render, type TemplateResult } from 'lit-html';
import { afterPaint } from '../platform/device.ts';
import { warmUp } from '../platform/warm-up.ts';
import { chooseLanguage, useLanguage } from './language.ts';
import { currentLanguage, t } from './messages.ts';
import { showNotices } from './notices.ts';
import { href, routeOf, SCREENS } from './registry.ts';
import type { Focal, Parameters, ScreenId, Services } from './screen.ts';
import { problem } from './widgets/page.ts';

/** Shows the screen that the address names, now and whenever the address changes. */
export function startRouter(services: Services) {
  const { settings } = services;
  let visit: AbortController | undefined;
  let chosenLanguage = settings.get().lang;
  let linkLanguage: string | null = null;

  const readdress = (id: ScreenId, params?: Parameters) =>
    history.replaceState(null, '', href(id, params));

  async function show() {
    const isFirst = !visit;
    visit?.abort();
    const { signal } = (visit = new AbortController());
    const { id, params } = routeOf(location.hash);
    const root = screenRoot(signal);

    /** Runs an action unless the screen has been left, as it may be during any wait. */
    const whileOpen =
      <Args extends unknown[]>(act: (...args: Args) => void) =>
      (...args: Args) => {
        if (!signal.aborted) act(...args);
      };

    const paint = whileOpen((content: TemplateResult, focal?: Focal) => {
      const arriving = !root.isConnected;
      const hadFocus = root.contains(document.activeElement);
      render(content, root);
      if (arriving) enter(root, t(`title.${id ?? 'problem'}`));
      // Focus must never fall off the page, where a screen reader would start again from nothing.
      const refocus = whileOpen(() => {
        if (root.contains(document.activeElement)) return;
        (focal?.() ?? root.querySelector('h1'))?.focus({ preventScroll: true });
      });
      // Focusing forces a layout, which the first frame should not wait for twice.
      if (arriving && isFirst) afterPaint(refocus);
      else if (arriving || hadFocus) refocus();
    });

    try {
      linkLanguage = params.get('lang') ?? linkLanguage;
      const language = chooseLanguage([linkLanguage, chosenLanguage, ...navigator.languages]);
      if (language !== currentLanguage()) await useLanguage(language);
      showNotices();
      if (!id) paint(problem(t('problem.address')));
      else if (!signal.aborted) {
        await SCREENS[id].open({
          ...services,
          params,
          signal,
          root,
          paint,
          readdress: whileOpen(readdress),
          navigate: whileOpen((to, query) => (location.hash = href(to, query))),
          redirect: whileOpen((to, query) => location.replace(href(to, query))),
        });
      }
    } catch (error) {
      paint(problem(t('problem.unexpected')));
      reportError(error);
    }
  }

  settings.onChange(() => {
    if (settings.get().lang === chosenLanguage) return;
    [chosenLanguage, linkLanguage] = [settings.get().lang, null];
    void show();
  });
  addEventListener('hashchange', () => void show());
  void show();
}

/** A screen that was left stays in sight until the next is ready, but its controls are dead. */
function screenRoot(signal: AbortSignal): HTMLElement {
  const root = document.createElement('main');
  for (const type of ['click', 'input', 'change']) {
    root.addEventListener(type, (event) => signal.aborted && event.stopPropagation(), true);
  }
  return root;
}

function enter(root: HTMLElement, title: string) {
  document.querySelector('main')?.replaceWith(root);
  document.title = title === 'Flipside' ? title : `${title} · Flipside`;
  afterPaint(warmUp);
}
