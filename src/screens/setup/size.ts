import { html } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { range } from '../../common/list.ts';
import { columnsFor } from '../../game/grid.ts';
import { SIZES, type Plan } from '../../game/plan.ts';
import { MIN_PAIRS } from '../../game/state.ts';
import { t } from '../../i18n/messages.ts';
import { boardSize } from '../../i18n/names.ts';
import { iconButton } from '../../ui/widgets/button.ts';
import { withField } from '../../ui/widgets/form.ts';
import { panel } from '../../ui/widgets/panel.ts';
import { choiceTile, tiles } from '../../ui/widgets/tile.ts';
import type { Change } from './options.ts';

/** This many of the usual sizes are drawn. The stepper reaches all the others. */
const DRAWN = 6;

/** A board of so many cards in small, as it would lie on a square table. */
function smallGrid(cards: number) {
  const columns = columnsFor(cards, false, { width: 1000, height: 900 });
  return html`<span class="small-grid" aria-hidden="true" .style=${`--columns:${columns}`}>
    ${range(cards).map(() => html`<i></i>`)}
  </span>`;
}

/** The size of the board, up to the most that the deck can deal. */
export function sizePanel({ pairs, rules }: Plan, most: number, change: Change) {
  const resize = (count: number) => change({ pairs: count });
  const offered = [...SIZES.filter((size) => size < most), most].slice(0, DRAWN);
  const tile = (size: number) =>
    choiceTile(smallGrid(size * rules.groupSize), boardSize(size, rules), {
      group: 'size',
      isChosen: size === pairs,
      choose: () => resize(size),
    });
  return panel(
    t('setup.size'),
    html`<div class="sizes" role="radiogroup" aria-label=${t('setup.size')}>
      ${tiles(offered.map(tile))}
    </div>`,
    html`<div class="stepper">
      ${iconButton('less', t('setup.fewer'), () => resize(pairs - 1), pairs <= MIN_PAIRS)}
      <input
        type="range"
        data-unscanned
        aria-label=${t('setup.size')}
        aria-valuetext=${boardSize(pairs, rules)}
        min=${MIN_PAIRS}
        max=${most}
        .value=${live(String(pairs))}
        @input=${withField((field) => resize(field.valueAsNumber))}
      />
      ${iconButton('add', t('setup.more'), () => resize(pairs + 1), pairs >= most)}
      <output>${boardSize(pairs, rules)}</output>
    </div>`,
  );
}
