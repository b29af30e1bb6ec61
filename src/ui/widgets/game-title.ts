import { html } from 'lit-html';
import { BUILT_IN } from '../../decks/catalog.ts';
import type { Face } from '../../game/face.ts';
import type { GameSummary } from '../../game/summary.ts';
import { deckTitle } from '../../i18n/deck-names.ts';
import { t } from '../../i18n/messages.ts';
import { boardSize } from '../../i18n/names.ts';

export const coverOf = ({ deck, cover }: GameSummary): Face =>
  BUILT_IN.get(deck.id)?.cover ?? cover;

const foundIn = (game: GameSummary) =>
  game.seats.reduce((sum, { score }) => sum + score, 0) / game.rules.groupSize;

/** A game's deck and size and, if it is unfinished, how far it has got. */
export function gameTitle(game: GameSummary): string {
  const size = boardSize(game.size, game.rules);
  const progress = game.done ? size : t('games.progress', { found: foundIn(game), size });
  return `${game.daily ? t('title.daily') : deckTitle(game.deck)} · ${progress}`;
}

export const gameProgress = (game: GameSummary) =>
  html`<span class="meter" .style=${`--share:${foundIn(game) / game.size}`}></span>`;
