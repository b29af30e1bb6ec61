import { html } from 'lit-html';
import { when } from 'lit-html/directives/when.js';
import { at } from '../../common/list.ts';
import { isCalm, isComputer } from '../../game/player.ts';
import type { View } from '../../game/view.ts';
import { t } from '../../i18n/messages.ts';
import { missedBy } from '../../people/progress.ts';
import { cardRow } from '../../ui/widgets/pair-cards.ts';

/** The pairs of a finished game, to read once more. Those missed among open cards come first. */
export function wordList(view: View) {
  const people = [...view.seats.keys()].filter((seat) => !isComputer(at(view.seats, seat)));
  const missed =
    view.rules.open && !isCalm(view) ? people.flatMap((seat) => missedBy(view, seat)) : [];
  const pairs = view.turns
    .filter(({ result }) => result === 'match')
    .map(({ cards }) =>
      cards.flatMap((card) => view.seen[card] ?? []).sort((one, other) => one.side - other.side),
    )
    .map((cards) => ({
      faces: cards.slice(0, 2).map(({ face }) => face),
      isMissed: cards.some(({ pair }) => missed.includes(pair)),
    }))
    .sort((one, other) => Number(other.isMissed) - Number(one.isMissed));

  const line = ({ faces, isMissed }: (typeof pairs)[number]) =>
    html`<li ?data-missed=${isMissed}>
      ${cardRow(faces)} ${when(isMissed, () => html`<mark>${t('progress.shaky')}</mark>`)}
    </li>`;
  return html`<li class="word-list">
    <ul .style=${`--text-width:${view.textWidth}`}>
      ${pairs.map(line)}
    </ul>
  </li>`;
}
