import { html, nothing } from 'lit-html';
import { chancesOf, costliestTurns } from '../../ai/review.ts';
import { at } from '../../common/list.ts';
import { isClassicDuel } from '../../game/duel.ts';
import { isCalm } from '../../game/player.ts';
import type { View } from '../../game/view.ts';
import { list, percent } from '../../i18n/formatting.ts';
import { number, t } from '../../i18n/messages.ts';
import { cardLine } from '../../i18n/table-lines.ts';
import { chart } from '../../ui/widgets/chart.ts';
import { lines, panel } from '../../ui/widgets/panel.ts';
import { seatLabel } from '../../ui/widgets/seat-label.ts';
import { token } from '../../ui/widgets/token.ts';
import type { Jump } from './timeline.ts';

const hasChances = (view: View) => isClassicDuel(view) && !isCalm(view);

/** The chance of winning, drawn for any number of turns played. */
export function createChancesPanel(
  view: View,
  lessons: Lesson[],
  jump: Jump,
): (played: number) => unknown {
  if (!hasChances(view)) return () => nothing;
  const shares = chancesOf(view);
  const { name } = at(view.seats, 0);
  const label = t('review.chart', { name, values: list(shares.map(percent)) });
  const line = { label, shares, top: seatLabel(view, 0), bottom: seatLabel(view, 1) };
  const advice = lessonList(view, lessons, jump);
  return (played) => panel(t('review.chances'), chart({ ...line, marked: played }), advice);
}

/** The turns that cost most, each with its reason. */
export const lessonsOf = (view: View) =>
  (hasChances(view) ? costliestTurns(view) : []).map((costly) => {
    const { name } = at(view.seats, costly.seat);
    return {
      ...costly,
      text: t(`cost.${costly.reason}`, { name, card: cardLine(view, costly.card) }),
    };
  });
type Lesson = ReturnType<typeof lessonsOf>[number];

function lessonList(view: View, lessons: Lesson[], jump: Jump) {
  const items = lessons.map(({ turn, seat, cost, text, card }) => {
    const price = t('review.cost', { turn: number(turn + 1), cost: percent(cost) });
    return html`<li>
      <button class="lesson" type="button" @click=${() => jump(turn, card)}>
        ${token(view.seats, seat)}
        <span>${text}<small>${price}</small></span>
      </button>
    </li>`;
  });
  return items.length > 0 ? lines(items) : html`<p>${t('review.flawless')}</p>`;
}
