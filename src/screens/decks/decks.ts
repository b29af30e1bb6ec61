import { html } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import { when } from 'lit-html/directives/when.js';
import { WORDS } from '../../decks/built-in.ts';
import { BUILT_IN } from '../../decks/catalog.ts';
import type { Face } from '../../game/face.ts';
import { FIRST_PLAN } from '../../game/plan.ts';
import { deckTitle } from '../../i18n/deck-names.ts';
import type { KnownFailure } from '../../i18n/errors.ts';
import { date } from '../../i18n/formatting.ts';
import { currentLanguage, t } from '../../i18n/messages.ts';
import type { ListedDeck } from '../../storage/decks.ts';
import { createBackupReminder } from '../../ui/widgets/backup-reminder.ts';
import { iconButton, iconLink, link } from '../../ui/widgets/button.ts';
import { confirmDeletion } from '../../ui/widgets/confirm.ts';
import { cover } from '../../ui/widgets/cover.ts';
import { fields } from '../../ui/widgets/form.ts';
import { longList } from '../../ui/widgets/long-list.ts';
import { errorAlert, page } from '../../ui/widgets/page.ts';
import { actions, panel, unsavedMark } from '../../ui/widgets/panel.ts';
import { linkTile, tiles } from '../../ui/widgets/tile.ts';
import { wordsMenu } from '../../ui/widgets/words-menu.ts';
import { href } from '../routes.ts';
import type { Needs } from '../screen.ts';
import './decks.css';

type DecksNeeds = Needs<
  'paint' | 'signal' | 'decks' | 'settings' | 'files' | 'device' | 'watchUnsaved'
>;

const LISTED = 30;

const deckTile = (id: string, title: string, face: Face) =>
  linkTile(cover(face), title, href('deck', { id }));

/** The built-in decks of one category, and perhaps one from another. */
function categoryTiles(category: 'pictures' | 'learning', extra?: string) {
  const listed = [...BUILT_IN].filter(([id, deck]) => deck.category === category || id === extra);
  return tiles(listed.map(([id, deck]) => deckTile(id, deckTitle({ id }), deck.cover)));
}

/** The user's own decks and the built-in ones. Each cover opens its cards. */
export default async function deckList(needs: DecksNeeds) {
  const { paint, signal, decks, settings, watchUnsaved } = needs;
  const reminder = await createBackupReminder(needs, repaint);
  let own: ListedDeck[] = [];
  let failure: KnownFailure | null = null;
  const played = settings.get().plan?.deck ?? '';
  let words = BUILT_IN.get(played)?.words ? played : WORDS + currentLanguage();
  const someOf = longList(LISTED, repaint);

  async function remove(deck: ListedDeck) {
    if (!(await confirmDeletion(t('decks.confirm', { title: deckTitle(deck) })))) return;
    failure = await decks.remove(deck.id);
    const { plan } = settings.get();
    if (plan?.deck === deck.id) settings.set({ plan: { ...plan, deck: FIRST_PLAN.deck } });
    await load();
  }

  async function load() {
    own = await decks.list();
    repaint();
  }

  function ownTile(deck: ListedDeck) {
    const { id } = deck;
    const title = deckTitle(deck);
    return html`<div class="own-deck">
      ${deckTile(id, title, deck.cover)}
      <small>${t('count.pairs', { count: deck.size })}<br />${date(deck.updated)}</small>
      ${unsavedMark(deck)}
      <span class="tools">
        ${iconLink('link', t('decks.share', { title }), href('send', { deck: id }))}
        ${iconLink('edit', t('decks.edit', { title }), href('editor', { id }))}
        ${keyed(
          id,
          iconButton('bin', t('decks.delete', { title }), () => remove(deck)),
        )}
      </span>
    </div>`;
  }

  function chooseWords(id: string) {
    words = id;
    repaint();
  }

  const ownPanel = () =>
    panel(
      t('decks.own'),
      actions(
        link('upload', t('title.import'), href('import'), 'primary'),
        link('picture', t('decks.new'), href('editor')),
        link('people', t('title.class'), href('class')),
      ),
      when(own.length > 0, () => someOf(own, (some) => tiles(some.map(ownTile)))),
    );

  function repaint() {
    const sections = [
      errorAlert(failure),
      ownPanel(),
      reminder(own),
      panel(t('decks.pictures'), categoryTiles('pictures')),
      panel(
        t('decks.learning'),
        categoryTiles('learning', words),
        fields(wordsMenu(words, chooseWords)),
      ),
    ];
    paint(page(t('title.decks'), sections));
  }

  await load();
  watchUnsaved(() => void load(), signal);
}
