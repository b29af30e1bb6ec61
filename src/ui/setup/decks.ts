import { html } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { when } from 'lit-html/directives/when.js';
import type { Face } from '../../game/face.ts';
import type { Heading } from '../../platform/decks.ts';
import { BUILT_IN, deckTitle, languageName, WORDS } from '../library.ts';
import { currentLanguage, t } from '../messages.ts';
import { href } from '../registry.ts';
import { stillCard } from '../widgets/card.ts';
import { menu } from '../widgets/form.ts';
import { link } from '../widgets/icon.ts';
import { panel } from '../widgets/panel.ts';

/** All decks as one choice. The word decks share a tile, with a menu for their language. */
export function deckPanel(own: Heading[], chosen: string, choose: (id: string) => void) {
  const tile = (id: string, title: string, cover: Face) =>
    html`<label class="tile picker">
      <input type="radio" name="deck" .checked=${live(id === chosen)} @change=${() => choose(id)} />
      <span class="slot" aria-hidden="true">${stillCard(cover)}</span>
      <span dir="auto">${title}</span>
    </label>`;

  const isWords = chosen.startsWith(WORDS);
  const wordsChoice = isWords ? chosen : WORDS + currentLanguage();
  const ownTiles = own.map((deck) => tile(deck.id, deckTitle(deck), deck.cover));
  const builtInTiles = [...BUILT_IN].flatMap(([id, { shelf, cover }]) => {
    if (shelf !== 'words') return tile(id, deckTitle({ id }), cover);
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

export function wordsMenu(value: string, change: (id: string) => void) {
  const name = (id: string) => languageName(id.slice(WORDS.length));
  const options = [...BUILT_IN.keys()]
    .filter((id) => id.startsWith(WORDS))
    .sort((one, other) => name(one).localeCompare(name(other), currentLanguage()));
  return menu(t('decks.words-language'), { options, value, name, change });
}
