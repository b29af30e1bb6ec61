import { t } from '../../i18n/messages.ts';
import { createLock } from '../../ui/widgets/lock.ts';
import { page } from '../../ui/widgets/page.ts';
import { panel } from '../../ui/widgets/panel.ts';
import type { Needs } from '../screen.ts';

/** Stands before a screen that is for grown-ups, until one has answered. */
export const passLock = ({ paint, root }: Needs<'paint' | 'root'>): Promise<void> =>
  new Promise((pass) => {
    const repaint = () =>
      paint(page(t('lock.title'), panel(null, lock())), () =>
        root.querySelector<HTMLElement>('.lock button'),
      );
    const lock = createLock(pass, repaint);
    repaint();
  });
