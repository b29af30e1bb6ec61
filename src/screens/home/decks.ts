import { html } from 'lit-html';
import { BUILT_IN } from '../../decks/catalog.ts';
import type { Face } from '../../game/face.ts';
import { deckTitle } from '../../i18n/deck-names.ts';
import { number, t } from '../../i18n/messages.ts';
import { choiceTile, cover, linkTile, tiles } from '../../ui/widgets/cover.ts';
import { icon } from '../../ui/widgets/icon.ts';
import { href } from '../routes.ts';

/** The user's latest decks that Home shows. The rest are under "All decks". */
const OWN = 4;

export interface Covered {
  id: string;
  title?: string;
  cover: Face;
}

/** The decks to choose from: the user's latest, the picture decks, and the one played last. */
export function decksOnShow(own: Covered[], last: string): Covered[] {
  const builtIn = [...BUILT_IN]
    .filter(([id, { category }]) => category === 'pictures' || id === last)
    .map(([id, { cover }]) => ({ id, cover }));
  return [...own.filter(({ id }, index) => index < OWN || id === last), ...builtIn];
}

/** Today's leaf of a calendar. */
const calendar = () =>
  html`<span class="leaf" aria-hidden="true">${number(new Date().getDate())}</span>`;

/** All that can be played, as pictures. */
export function deckChoice(decks: Covered[], chosen: string, choose: (id: string) => void) {
  const tile = (deck: Covered) =>
    choiceTile(cover(deck.cover), deckTitle(deck), {
      group: 'deck',
      isChosen: deck.id === chosen,
      choose: () => choose(deck.id),
    });
  return html`<div role="group" aria-label=${t('setup.deck')}>
    ${tiles(
      decks.map(tile),
      linkTile(calendar(), t('title.daily'), href('daily')),
      linkTile(
        html`<span class="more">${icon('cards')}</span>`,
        t('home.all-decks'),
        href('decks'),
      ),
    )}
  </div>`;
}
