import { html } from 'lit-html';
import { when } from 'lit-html/directives/when.js';
import { BUILT_IN, WORDS } from '../../decks/catalog.ts';
import type { Face } from '../../game/face.ts';
import { FIRST_PLAN } from '../../game/plan.ts';
import { deckTitle } from '../../i18n/deck-names.ts';
import type { KnownFailure } from '../../i18n/errors.ts';
import { currentLanguage, date, t } from '../../i18n/messages.ts';
import type { ListedDeck } from '../../storage/decks.ts';
import { createBackupReminder } from '../../ui/widgets/backup-reminder.ts';
import { stillCard } from '../../ui/widgets/card.ts';
import { confirmDeletion } from '../../ui/widgets/dialog.ts';
import { iconButton, iconLink, link } from '../../ui/widgets/icon.ts';
import { longList } from '../../ui/widgets/long-list.ts';
import { errorAlert, page } from '../../ui/widgets/page.ts';
import { actions, fields, lines, panel, unsavedMark } from '../../ui/widgets/panel.ts';
import { wordsMenu } from '../../ui/widgets/words-menu.ts';
import { href } from '../routes.ts';
import type { Needs } from '../screen.ts';

type DecksNeeds = Needs<
  'paint' | 'signal' | 'decks' | 'settings' | 'files' | 'device' | 'watchUnsaved'
>;

const LISTED = 30;

function line(id: string, title: string, cover: Face, detail: unknown, tools: unknown) {
  const print = iconLink('print', t('decks.print', { title }), href('print', { deck: id }));
  return html`<li>
    <a href=${href('setup', { deck: id })}>
      <span class="slot" aria-hidden="true">${stillCard(cover)}</span>
      <span><b dir="auto">${title}</b><small>${detail}</small></span>
    </a>
    <span class="tools">${print}${tools}</span>
  </li>`;
}

function builtInLine(id: string, cover: Face) {
  const title = deckTitle({ id });
  const copy = iconLink('edit', t('decks.copy', { title }), href('editor', { copy: id }));
  return line(id, title, cover, '', copy);
}

/** The built-in decks of one category, and perhaps one from another. */
function categoryLines(category: 'pictures' | 'learning', extra?: string) {
  const listed = [...BUILT_IN].filter(([id, deck]) => deck.category === category || id === extra);
  return lines(listed.map(([id, { cover }]) => builtInLine(id, cover)));
}

/** The user's own decks and the built-in ones. Each line leads to a game with that deck. */
export default async function deckList(needs: DecksNeeds) {
  const { paint, signal, decks, settings, files, device, watchUnsaved } = needs;
  const isKept = await device.isStorageKept();
  const reminder = createBackupReminder(
    { isKept, backedUp: () => settings.get().backedUp, backUp: files.backUp },
    repaint,
  );
  let own: ListedDeck[] = [];
  let failure: KnownFailure | null = null;
  let words = WORDS + currentLanguage();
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

  function ownLine(deck: ListedDeck) {
    const { id } = deck;
    const title = deckTitle(deck);
    const tools = [
      iconLink('link', t('decks.share', { title }), href('send', { deck: id })),
      iconLink('edit', t('decks.edit', { title }), href('editor', { id })),
      iconButton('bin', t('decks.delete', { title }), () => remove(deck)),
    ];
    const detail = [
      `${t('count.pairs', { count: deck.size })} · ${date(deck.updated)} `,
      unsavedMark(deck),
    ];
    return line(id, title, deck.cover, detail, tools);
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
      ),
      when(own.length > 0, () => someOf(own, (some) => lines(some.map(ownLine)))),
    );

  function repaint() {
    const sections = [
      errorAlert(failure),
      ownPanel(),
      reminder(own),
      panel(t('decks.pictures'), categoryLines('pictures')),
      panel(
        t('decks.learning'),
        categoryLines('learning', words),
        fields(wordsMenu(words, chooseWords)),
      ),
    ];
    paint(page(t('title.decks'), sections));
  }

  await load();
  watchUnsaved(() => void load(), signal);
}
