import { html, nothing } from 'lit-html';
import { when } from 'lit-html/directives/when.js';
import { fromDisk } from '../../common/addresses.ts';
import type { KnownFailure } from '../../i18n/errors.ts';
import { t } from '../../i18n/messages.ts';
import { button } from './button.ts';
import { errorAlert } from './page.ts';
import { actions, panel, smallPrint } from './panel.ts';

interface Safety {
  device: { isStorageKept: () => Promise<boolean> };
  settings: { get: () => { backedUp: number } };
  files: { backUp: () => Promise<KnownFailure[]> };
}

/** Leads to a backup, for as long as some deck exists only in storage that may be cleared. */
export async function createBackupReminder(
  { device, settings, files }: Safety,
  repaint: () => void,
) {
  const isKept = await device.isStorageKept();
  let failures: KnownFailure[] = [];

  async function save() {
    failures = await files.backUp();
    repaint();
  }

  const reminder = () =>
    panel(
      null,
      html`<p>${t('backup.at-risk')}</p>`,
      actions(button('download', t('settings.back-up'), save)),
      when(!fromDisk(), () => smallPrint(t('backup.install'))),
    );

  return (decks: { updated: number }[]) => [
    !isKept && decks.some(({ updated }) => updated > settings.get().backedUp)
      ? reminder()
      : nothing,
    failures.map(errorAlert),
  ];
}
