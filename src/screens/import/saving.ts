import { html } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { when } from 'lit-html/directives/when.js';
import { newId } from '../../common/id.ts';
import type { Deck } from '../../decks/deck.ts';
import { tallyUpdate, updatedDeck } from '../../decks/updating.ts';
import type { Reading } from '../../formats/read.ts';
import { deckTitle } from '../../i18n/deck-names.ts';
import { t } from '../../i18n/messages.ts';
import type { ListedDeck } from '../../storage/decks.ts';
import { button } from '../../ui/widgets/button.ts';
import { menu } from '../../ui/widgets/form.ts';
import { icon } from '../../ui/widgets/icon.ts';
import { actions } from '../../ui/widgets/panel.ts';
import { titleField } from '../../ui/widgets/title-field.ts';
import type { Needs } from '../screen.ts';

export type SavingNeeds = Needs<'navigate' | 'keep' | 'decks'>;

/**
 * Stores one list: as a new deck, or as an update to one of the user's. The reading on show may be
 * only its start, so saving waits for the `whole`.
 */
export function createSaving(
  { navigate, keep, decks }: SavingNeeds,
  whole: () => Promise<Reading | undefined>,
  repaint: () => void,
) {
  const id = newId();
  let title: string | undefined; // once the user has given one
  let target: ListedDeck | undefined; // the deck to update
  let loaded: Deck | undefined; // its pairs, to tell what would change

  const updated = (deck: Deck, list: Deck) => updatedDeck(deck, list, id.slice(0, 8));

  async function choose(chosen: ListedDeck | undefined) {
    target = chosen;
    const deck = chosen && (await decks.load(chosen.id));
    if (target === chosen) loaded = deck;
    repaint();
  }

  /** Answers with the deck's id. If the one to update is gone by now, the list becomes a new deck. */
  async function store({ deck, media }: Reading): Promise<string> {
    const open = target && (await decks.open(target.id));
    if (open) {
      await open.storeMedia(Object.keys(media), media);
      open.edit((old) => updated(old, deck));
      await open.sync();
      return open.deck().id;
    }
    const named = { ...deck, id: deck.id || id, title: title ?? deck.title, updated: Date.now() };
    return (await keep({ games: [], decks: [named], media })).decks[0]?.id ?? id;
  }

  /** A deck of the list's own name is the likeliest to be meant, so it comes first. */
  function targetMenu(list: Deck, own: ListedDeck[]) {
    const isNamesake = (deck: ListedDeck) => Number(deck.title === list.title);
    return menu<ListedDeck | undefined>(t('import.target'), {
      options: [undefined, ...own.toSorted((one, other) => isNamesake(other) - isNamesake(one))],
      value: target,
      name: (deck) => (deck ? t('import.update', { title: deckTitle(deck) }) : t('import.new')),
      change: choose,
    });
  }

  const save = (then: (saved: string) => void) => async () => {
    const reading = await whole();
    if (reading) then(await store(reading));
  };
  const play = save((saved) => navigate('setup', { deck: saved }));
  const assign = save((saved) => navigate('assign', { deck: saved }));
  const edit = save((saved) => navigate('editor', { id: saved }));

  return {
    fields: ({ deck: list }: Reading, own: ListedDeck[]) => [
      when(!target, () => titleField(title ?? list.title, (typed) => (title = typed))),
      when(own.length > 0 && !list.id, () => targetMenu(list, own)),
    ],

    buttons: () =>
      actions(
        button('play', t('import.play'), play, 'primary'),
        html`<button class="button" type="button" data-save @click=${edit}>
          ${icon('edit')}${t('import.edit')}
        </button>`,
        button('calendar', t('title.assign'), assign),
      ),

    /** What an update would do to its deck. */
    changes: ({ deck: list }: Reading) =>
      when(target && loaded, (deck) =>
        guard([deck, list], () => t('import.changes', tallyUpdate(deck, updated(deck, list)))),
      ),
  };
}
