import { html } from 'lit-html';
import { when } from 'lit-html/directives/when.js';
import type { Face } from '../../game/face.ts';
import { FIRST_PLAN } from '../../game/plan.ts';
import { dropUnusedMedia } from '../../platform/archive.ts';
import type { Heading } from '../../platform/decks.ts';
import { BUILT_IN, deckTitle, WORDS } from '../library.ts';
import { currentLanguage, t } from '../messages.ts';
import { href } from '../registry.ts';
import type { Needs } from '../screen.ts';
import { wordsMenu } from '../setup/decks.ts';
import { stillCard } from '../widgets/card.ts';
import { confirmDeletion } from '../widgets/dialog.ts';
import { iconButton, iconLink, link } from '../widgets/icon.ts';
import { longList } from '../widgets/long-list.ts';
import { page } from '../widgets/page.ts';
import { actions, fields, lines, panel } from '../widgets/panel.ts';

const LISTED = 30;

function line(id: string, title: string, cover: Face, detail: string, tools: unknown) {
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

/** The built-in decks of one shelf, and perhaps one from another. */
function shelfLines(shelf: 'pictures' | 'learning', extra?: string) {
  const shelved = [...BUILT_IN].filter(([id, deck]) => deck.shelf === shelf || id === extra);
  return lines(shelved.map(([id, { cover }]) => builtInLine(id, cover)));
}

/** The user's own decks and the built-in ones. Each line leads to a game with that deck. */
export default async function deckList({
  paint,
  decks,
  settings,
}: Needs<'paint' | 'decks' | 'settings'>) {
  let own = await decks.list();
  let words = WORDS + currentLanguage();
  const someOf = longList(LISTED, repaint);

  async function remove(deck: Heading) {
    if (!(await confirmDeletion(t('decks.confirm', { title: deckTitle(deck) })))) return;
    await decks.remove(deck.id);
    const { plan } = settings.get();
    if (plan?.deck === deck.id) settings.set({ plan: { ...plan, deck: FIRST_PLAN.deck } });
    own = await decks.list();
    repaint();
    await dropUnusedMedia();
  }

  function ownLine(deck: Heading) {
    const { id } = deck;
    const title = deckTitle(deck);
    const tools = [
      iconLink('link', t('decks.share', { title }), href('send', { deck: id })),
      iconLink('edit', t('decks.edit', { title }), href('editor', { id })),
      iconButton('bin', t('decks.delete', { title }), () => remove(deck)),
    ];
    return line(id, title, deck.cover, t('count.pairs', { count: deck.size }), tools);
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
      ownPanel(),
      panel(t('decks.pictures'), shelfLines('pictures')),
      panel(
        t('decks.learning'),
        shelfLines('learning', words),
        fields(wordsMenu(words, chooseWords)),
      ),
    ];
    paint(page(t('title.decks'), sections));
  }

  repaint();
}
