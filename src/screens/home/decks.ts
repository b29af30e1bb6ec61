import { html } from 'lit-html';
import { when } from 'lit-html/directives/when.js';
import { BUILT_IN } from '../../decks/catalog.ts';
import type { Face } from '../../game/face.ts';
import { deckTitle } from '../../i18n/deck-names.ts';
import { t } from '../../i18n/messages.ts';
import { link } from '../../ui/widgets/button.ts';
import { cover } from '../../ui/widgets/cover.ts';
import { icon } from '../../ui/widgets/icon.ts';
import { choiceTile, linkTile, tiles } from '../../ui/widgets/tile.ts';
import { href } from '../routes.ts';

/** The user's latest decks that Home shows. The rest are under "All decks". */
const OWN = 4;

interface Covered {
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

/** For the strong player, a step back from the decks. */
export const challenges = (isDailyDone: boolean) =>
  html`<div class="challenges">
    <a class="button" href=${href('daily')} ?data-done=${isDailyDone}>
      ${icon(isDailyDone ? 'tick' : 'calendar')}${t('title.daily')}
      ${when(isDailyDone, () => html`<span class="unseen">${t('daily.done')}</span>`)}
    </a>
    ${link('ladder', t('title.ladder'), href('ladder'))}
  </div>`;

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
      linkTile(
        html`<span class="more">${icon('cards')}</span>`,
        t('home.all-decks'),
        href('decks'),
      ),
    )}
  </div>`;
}
