import { html } from 'lit-html';
import { BUILT_IN } from '../../decks/catalog.ts';
import type { GameSummary } from '../../game/summary.ts';
import { deckTitle } from '../../i18n/deck-names.ts';
import { date, number, t } from '../../i18n/messages.ts';
import { stillCard } from './card.ts';
import { confirmDeletion } from './dialog.ts';
import { iconButton } from './icon.ts';
import { unsavedMark } from './panel.ts';

export const scoresOf = ({ seats }: GameSummary): string =>
  seats.map(({ name, score }) => t('game.score', { name, score: number(score) })).join(' · ');

/** A stored game in a list. `remove` is called once its deletion is confirmed. */
export function gameLine(
  game: GameSummary & { unsaved: boolean },
  address: string,
  remove: () => unknown,
) {
  const title = deckTitle(game.deck);
  async function askToRemove() {
    if (await confirmDeletion(t('games.confirm', { title }))) remove();
  }
  return html`<li>
    <a href=${address}>
      <span class="slot" aria-hidden="true"
        >${stillCard(BUILT_IN.get(game.deck.id)?.cover ?? null)}</span
      >
      <span
        ><b>${scoresOf(game)}</b
        ><small>${title} · ${date(game.updated)}</small>${unsavedMark(game)}</span
      >
    </a>
    ${iconButton('bin', t('games.delete', { title }), askToRemove)}
  </li>`;
}
