import { html } from 'lit-html';
import { when } from 'lit-html/directives/when.js';
import type { CopyState } from '../../device/updates.ts';
import type { GameSummary } from '../../game/summary.ts';
import type { KnownFailure } from '../../i18n/errors.ts';
import { t } from '../../i18n/messages.ts';
import type { ListedDeck } from '../../storage/decks.ts';
import type { ListedGame } from '../../storage/games.ts';
import { createBackupReminder } from '../../ui/widgets/backup-reminder.ts';
import { gameLines } from '../../ui/widgets/game-line.ts';
import { longList } from '../../ui/widgets/long-list.ts';
import { errorAlert } from '../../ui/widgets/page.ts';
import { panel } from '../../ui/widgets/panel.ts';
import { href } from '../routes.ts';
import type { Needs } from '../screen.ts';

export type FooterNeeds = Needs<
  'signal' | 'games' | 'settings' | 'files' | 'device' | 'watchUnsaved'
>;

const LISTED = 10;

/** What lies below the decks, and so can follow them: a reminder, all unfinished games, and the offline copy. */
export async function createFooter(
  needs: FooterNeeds,
  repaint: () => void,
  reload: () => Promise<void>,
) {
  const { signal, games, device } = needs;
  const reminder = await createBackupReminder(needs, repaint);
  const someOf = longList(LISTED, repaint);
  let failure: KnownFailure | null = null;
  let copy: CopyState | undefined;

  async function remove(game: ListedGame) {
    failure = await games.remove(game);
    await reload();
  }

  function listed(unfinished: ListedGame[]) {
    const begunFirst = unfinished.toSorted((one, other) => Number(other.begun) - Number(one.begun));
    const address = ({ id }: GameSummary) => href('game', { id });
    return panel(
      t('home.unfinished'),
      errorAlert(failure),
      someOf(begunFirst, (some) => gameLines(some, { address, remove })),
    );
  }

  await device.watchCopy((state) => {
    copy = state;
    repaint();
  }, signal);

  return (unfinished: ListedGame[], own: ListedDeck[]) => [
    reminder(own),
    when(unfinished.length > 0, () => listed(unfinished)),
    when(
      copy,
      (state) => html`<small class="centred" data-copy=${state}>${t(`offline.${state}`)}</small>`,
    ),
  ];
}
export type Footer = Awaited<ReturnType<typeof createFooter>>;
