import { publicSite } from '../../common/addresses.ts';
import { isFailure, type Failure } from '../../common/failure.ts';
import { writeHomeworkLink } from '../../formats/homework/link.ts';
import type { Homework } from '../../homework/homework.ts';
import { t } from '../../i18n/messages.ts';
import type { Settings } from '../../storage/settings.ts';
import { createCopyButton } from '../../ui/widgets/copy-button.ts';
import { openDialog } from '../../ui/widgets/dialog.ts';
import { smallPrint } from '../../ui/widgets/panel.ts';
import { qrCode } from '../../ui/widgets/qr.ts';
import { shareLink } from '../../ui/widgets/share-link.ts';
import { href } from '../routes.ts';

/** A longer address makes a QR code too fine to scan from a whiteboard. */
const LONGEST_SCANNED = 1800;

/** Shows the link to a homework, with its QR code if it fits in one. */
export async function showLink(
  homework: Homework,
  settings: Settings,
): Promise<Failure<'no-link' | 'no-address'> | null> {
  const site = publicSite(settings.get().publicAddress);
  if (!site) return { cause: 'no-address' };
  const data = await writeHomeworkLink(homework);
  if (isFailure(data)) return data;

  const address = site + href('homework', { data });
  const picture =
    address.length <= LONGEST_SCANNED
      ? qrCode(address, t('send.code'))
      : smallPrint(t('assign.no-qr'));
  const copyButton = createCopyButton(() => dialog.repaint());
  const dialog = openDialog(homework.deck.title, () => [picture, shareLink(address, copyButton)]);
  return null;
}
