import { html } from 'lit-html';
import { when } from 'lit-html/directives/when.js';
import { takeStock, type Holdings } from '../../platform/archive.ts';
import { list, t } from '../messages.ts';
import type { Needs } from '../screen.ts';
import { filePicker } from '../widgets/form.ts';
import { button } from '../widgets/icon.ts';
import { alert } from '../widgets/page.ts';
import { actions, panel, smallPrint } from '../widgets/panel.ts';

export type BackupNeeds = Needs<'settings' | 'games' | 'report'>;

/** Everything on this device to one file, and back. */
export function createBackupPanel({ settings, games, report }: BackupNeeds, repaint: () => void) {
  let error: string | undefined;
  let restored = '';
  let task: string | undefined;

  /** Thousands of games take a while. */
  async function busyWith(label: string, work: () => Promise<void>) {
    [task, error, restored] = [label, undefined, ''];
    repaint();
    await work().finally(() => {
      task = undefined;
      repaint();
    });
  }

  async function backUp() {
    const { saveFile } = await import('../parcels.ts');
    const name = `flipside-${new Date().toISOString().slice(0, 10)}`;
    // Games that storage turned down are the ones most in need of a backup.
    const stranded = await games.stranded();
    const stock = await takeStock(report).catch(() => {
      report('cannot-save');
      return { games: [], decks: [] };
    });
    const contents = { ...stock, games: [...stock.games, ...stranded], settings: settings.get() };
    error = await saveFile(name, contents);
  }

  async function restore([file]: File[]) {
    if (!file) return;
    const { openFile } = await import('../parcels.ts');
    const kept = await openFile(file, settings);
    if (typeof kept === 'string') error = kept;
    else restored = restoredText(kept);
  }

  return () =>
    panel(
      t('settings.backup'),
      smallPrint(t('settings.backup-help')),
      actions(
        button('download', t('settings.back-up'), () => busyWith(t('settings.back-up'), backUp)),
        filePicker('upload', t('settings.restore'), (files) =>
          busyWith(t('settings.restore'), () => restore(files)),
        ),
      ),
      when(task, (label) => html`<progress aria-label=${label}></progress>`),
      alert(error),
      html`<p role="status">${restored}</p>`,
    );
}

function restoredText({ games, decks }: Holdings): string {
  const counts = [
    t('count.games', { count: games.length }),
    t('count.decks', { count: decks.length }),
  ];
  return t('settings.restored', { contents: list(counts) });
}
