import { at } from '../../common/list.ts';
import { builtInFor } from '../../decks/catalog.ts';
import type { Deck } from '../../decks/deck.ts';
import { deckTitle } from '../../i18n/deck-names.ts';
import type { KnownFailure } from '../../i18n/errors.ts';
import { currentLanguage, t } from '../../i18n/messages.ts';
import { button } from '../../ui/widgets/button.ts';
import { openDialog } from '../../ui/widgets/dialog.ts';
import { menu } from '../../ui/widgets/form.ts';
import { errorAlert } from '../../ui/widgets/page.ts';
import { actions, smallPrint } from '../../ui/widgets/panel.ts';
import type { Needs } from '../screen.ts';

/** Asks for another deck to take pairs from. Of the word decks, it offers those in this one's languages. */
export async function askForDeck(deck: Deck, { decks }: Needs<'decks'>): Promise<Deck | undefined> {
  const languages = [currentLanguage(), ...deck.sides.map(({ lang }) => lang)];
  const options = [
    ...(await decks.list()).filter(({ id }) => id !== deck.id),
    ...builtInFor(languages).map((id) => ({ id })),
  ];
  let chosen = at(options, 0);
  let found: Deck | undefined;
  let failure: KnownFailure | undefined;

  async function take() {
    found = await decks.find(chosen.id);
    failure = found ? undefined : { cause: 'no-deck', detail: deckTitle(chosen) };
    if (found) dialog.close();
    else dialog.repaint();
  }

  const dialog = openDialog(t('editor.combine'), () => [
    menu(t('setup.deck'), {
      options,
      value: chosen,
      name: deckTitle,
      change: (each) => (chosen = each),
    }),
    smallPrint(t('editor.combine-help')),
    actions(button('add', t('editor.combine-add'), take, 'primary')),
    errorAlert(failure),
  ]);
  await dialog.closed;
  return found;
}
