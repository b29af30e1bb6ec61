import { html } from 'lit-html';
import { when } from 'lit-html/directives/when.js';
import { WORDS } from '../../decks/built-in.ts';
import { BUILT_IN } from '../../decks/catalog.ts';
import type { Face } from '../../game/face.ts';
import { deckTitle } from '../../i18n/deck-names.ts';
import { currentLanguage, t } from '../../i18n/messages.ts';
import type { ListedDeck } from '../../storage/decks.ts';
import { link } from '../../ui/widgets/button.ts';
import { cover } from '../../ui/widgets/cover.ts';
import { fields } from '../../ui/widgets/form.ts';
import { actions, panel } from '../../ui/widgets/panel.ts';
import { choiceTile, tiles } from '../../ui/widgets/tile.ts';
import { wordsMenu } from '../../ui/widgets/words-menu.ts';
import { href } from '../routes.ts';

/** The user's latest decks that are offered. The rest are under "All decks". */
const OWN = 24;

/** All decks as one choice. The word decks share a tile, with a menu for their language. */
export function deckPanel(own: ListedDeck[], chosen: string, choose: (id: string) => void) {
  const tile = (id: string, title: string, face: Face) =>
    choiceTile(cover(face), title, {
      group: 'deck',
      isChosen: id === chosen,
      choose: () => choose(id),
    });

  const isWords = chosen.startsWith(WORDS);
  const wordsChoice = isWords ? chosen : WORDS + currentLanguage();
  const latest = own.filter(({ id }, index) => index < OWN || id === chosen);
  const ownTiles = latest.map((deck) => tile(deck.id, deckTitle(deck), deck.cover));
  const builtInTiles = [...BUILT_IN].flatMap(([id, deck]) => {
    if (deck.category !== 'words') return tile(id, deckTitle({ id }), deck.cover);
    return id === wordsChoice ? tile(id, t('decks.word-decks'), deck.cover) : [];
  });

  return panel(
    t('setup.deck'),
    html`<div class="deck-choice" role="radiogroup" aria-label=${t('setup.deck')}>
      ${tiles(ownTiles, builtInTiles)}
    </div>`,
    when(own.length > OWN, () => actions(link('cards', t('home.all-decks'), href('decks')))),
    when(isWords, () => fields(wordsMenu(chosen, choose))),
  );
}
