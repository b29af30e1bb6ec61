import { html } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { when } from 'lit-html/directives/when.js';
import { BUILT_IN, WORDS } from '../../decks/catalog.ts';
import type { Face } from '../../game/face.ts';
import { deckTitle } from '../../i18n/deck-names.ts';
import { currentLanguage, t } from '../../i18n/messages.ts';
import type { ListedDeck } from '../../storage/decks.ts';
import { stillCard } from '../../ui/widgets/card.ts';
import { link } from '../../ui/widgets/icon.ts';
import { panel } from '../../ui/widgets/panel.ts';
import { wordsMenu } from '../../ui/widgets/words-menu.ts';
import { href } from '../routes.ts';

/** All decks as one choice. The word decks share a tile, with a menu for their language. */
export function deckPanel(own: ListedDeck[], chosen: string, choose: (id: string) => void) {
  const tile = (id: string, title: string, cover: Face) =>
    html`<label class="tile picker">
      <input type="radio" name="deck" .checked=${live(id === chosen)} @change=${() => choose(id)} />
      <span class="slot" aria-hidden="true">${stillCard(cover)}</span>
      <span dir="auto">${title}</span>
    </label>`;

  const isWords = chosen.startsWith(WORDS);
  const wordsChoice = isWords ? chosen : WORDS + currentLanguage();
  const ownTiles = own.map((deck) => tile(deck.id, deckTitle(deck), deck.cover));
  const builtInTiles = [...BUILT_IN].flatMap(([id, { category, cover }]) => {
    if (category !== 'words') return tile(id, deckTitle({ id }), cover);
    return id === wordsChoice ? tile(id, t('decks.word-decks'), cover) : [];
  });

  return panel(
    null,
    html`<div class="heading">
      <h2>${t('setup.deck')}</h2>
      ${link('add', t('setup.own-deck'), href('decks'))}
    </div>`,
    html`<div class="tiles" role="radiogroup" aria-label=${t('setup.deck')}>
      ${ownTiles} ${builtInTiles}
    </div>`,
    when(isWords, () => wordsMenu(chosen, choose)),
  );
}
