import { html } from 'lit-html';
import { when } from 'lit-html/directives/when.js';
import { isFailure } from '../../common/failure.ts';
import type { KnownFailure } from '../../i18n/errors.ts';
import { list } from '../../i18n/formatting.ts';
import { t } from '../../i18n/messages.ts';
import { button } from '../../ui/widgets/button.ts';
import { filePicker } from '../../ui/widgets/form.ts';
import { errorAlert } from '../../ui/widgets/page.ts';
import { actions, panel, smallPrint } from '../../ui/widgets/panel.ts';
import type { FileTransfer } from '../services.ts';

interface Counts {
  games: number;
  decks: number;
}

/** Everything on this device to one file, and back. */
export function createBackupPanel(files: FileTransfer, repaint: () => void) {
  let failures: KnownFailure[] = [];
  let restored: Counts | undefined; // put into words when shown, since a backup may change the language
  let task: string | undefined;

  /** Thousands of games take a while. */
  async function busyWith(label: string, work: () => Promise<void>) {
    [task, failures, restored] = [label, [], undefined];
    repaint();
    await work().finally(() => {
      task = undefined;
      repaint();
    });
  }

  async function backUp() {
    failures = await files.backUp();
  }

  async function restore([file]: File[]) {
    const kept = file && (await files.open(file));
    if (isFailure(kept)) failures = [kept];
    else if (kept) restored = { games: kept.games.length, decks: kept.decks.length };
  }

  return () =>
    panel(
      t('settings.backup'),
      smallPrint(t('settings.backup-help')),
      actions(
        button('download', t('settings.back-up'), () => busyWith(t('settings.back-up'), backUp)),
        filePicker('upload', t('settings.restore'), (chosen) =>
          busyWith(t('settings.restore'), () => restore(chosen)),
        ),
      ),
      when(task, (label) => html`<progress aria-label=${label}></progress>`),
      failures.map(errorAlert),
      html`<p role="status">${when(restored, restoredText)}</p>`,
    );
}

function restoredText({ games, decks }: Counts): string {
  const counts = [t('count.games', { count: games }), t('count.decks', { count: decks })];
  return t('settings.restored', { contents: list(counts) });
}
