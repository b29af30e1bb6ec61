import { html } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import { when } from 'lit-html/directives/when.js';
import { at } from '../../common/list.ts';
import { faceKey } from '../../game/face.ts';
import { isCalm } from '../../game/player.ts';
import { matchesWon, sidesOf } from '../../game/sides.ts';
import type { GameSummary } from '../../game/summary.ts';
import { deckTitle } from '../../i18n/deck-names.ts';
import { date, list } from '../../i18n/formatting.ts';
import { number, t } from '../../i18n/messages.ts';
import { iconButton } from './button.ts';
import { stillCard } from './card.ts';
import { confirmDeletion } from './confirm.ts';
import { coverOf, gameProgress, gameTitle } from './game-title.ts';
import { nameNow, personAt } from './looks.ts';
import { lines, unsavedMark } from './panel.ts';

/** Each side's names and, unless someone is calm, its score. */
function scoresOf(game: GameSummary): string {
  const isGraded = !isCalm(game) && !game.seats.some((seat) => personAt(seat)?.calm);
  const sideLine = (side: number[]) => {
    const name = list(side.map((seat) => nameNow(game.seats, seat)));
    return isGraded
      ? t('game.score', { name, score: number(matchesWon(game, at(side, 0))) })
      : name;
  };
  return sidesOf(game).map(sideLine).join(' · ');
}

type Listed = GameSummary & { unsaved: boolean };

interface GameList {
  address: (game: GameSummary) => string;
  remove: (game: Listed) => unknown; // once the deletion is confirmed
}

/** Stored games, a line each. */
export function gameLines(games: Listed[], { address, remove }: GameList) {
  function line(game: Listed, index: number) {
    const [title, details] = [gameTitle(game), `${scoresOf(game)} · ${date(game.updated)}`];
    async function askToRemove() {
      if (await confirmDeletion(t('games.confirm', { title: deckTitle(game.deck) }))) remove(game);
    }
    // The number tells games apart that are alike in all else.
    const name = `${number(index + 1)}. ${title}, ${details}`;
    return html`<li>
      <a href=${address(game)}>
        <span class="slot" aria-hidden="true"
          >${stillCard(faceKey(coverOf(game)) ? coverOf(game) : null)}</span
        >
        <span
          ><b>${title}</b
          ><small>${details}</small
          >${unsavedMark(game)}${when(!game.done, () => gameProgress(game))}</span
        >
      </a>
      ${iconButton('bin', t('games.delete', { game: name }), askToRemove)}
    </li>`;
  }
  return lines(games.map((game, index) => keyed(game.id, line(game, index))));
}
