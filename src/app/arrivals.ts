import { html } from 'lit-html';
import type { Deck } from '../decks/deck.ts';
import { deckTitle } from '../i18n/deck-names.ts';
import { t } from '../i18n/messages.ts';
import type { Collection } from '../storage/documents/collection.ts';
import { earlierEdition } from '../storage/editions.ts';
import { keepCollection, type Replacements } from '../storage/merging.ts';
import type { DeviceStorage } from '../storage/storage.ts';
import { button } from '../ui/widgets/button.ts';
import { ask } from '../ui/widgets/dialog.ts';
import { actions } from '../ui/widgets/panel.ts';

/** Closing the question keeps both. */
const confirmReplacement = (stored: Deck) =>
  ask(t('receive.edition', { title: deckTitle(stored) }), (agree, close) => [
    html`<p>${t('receive.edition-help')}</p>`,
    actions(
      button('swap', t('receive.replace'), agree, 'primary'),
      button('cards', t('receive.keep-both'), close),
    ),
  ]);

/** Asks of each later edit of a stored deck whether it replaces that. A backup replaces nothing. */
export async function askWhatToReplace(
  { stores }: DeviceStorage,
  { decks, settings }: Collection,
): Promise<Replacements> {
  const replacements = new Map<string, string>();
  for (const deck of settings ? [] : decks) {
    const stored = await stores.database
      .read((records) => earlierEdition(records, deck))
      .catch(() => undefined); // storing it will fail too, and say so
    if (stored && (await confirmReplacement(stored))) replacements.set(deck.id, stored.id);
  }
  return replacements;
}

export const keepArrival = async (storage: DeviceStorage, arrived: Collection) =>
  keepCollection(storage, arrived, await askWhatToReplace(storage, arrived));
