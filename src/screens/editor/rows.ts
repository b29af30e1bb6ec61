import { html } from 'lit-html';
import { repeat } from 'lit-html/directives/repeat.js';
import { at, range } from '../../common/list.ts';
import type { Pair } from '../../decks/deck.ts';

/** Rows beyond the screen that are drawn too, so that scrolling and Tab never meet a gap. */
const MARGIN = 2;

/** A list of pairs. Only those near the screen are in the page, so its size does not matter. */
export function createRows(draw: (pair: Pair, index: number) => unknown, scroller: HTMLElement) {
  let sight = { first: 0, last: 8, columns: 1 };
  let rowCount = 0;

  function item(pair: Pair, index: number, place: number) {
    const { columns } = sight;
    return html`<li
      class="pair"
      data-zone="pair"
      data-index=${index}
      data-id=${pair.id}
      .style=${`--across:${place % columns};--down:${Math.floor(place / columns)}`}
    >
      ${draw(pair, index)}
    </li>`;
  }

  return {
    /** Draws those of the pairs whose indexes are `listed`. */
    draw(pairs: Pair[], listed: number[]) {
      const { first, last, columns } = sight;
      const pairAt = (place: number) => at(pairs, at(listed, place));
      const near = range((last - first) * columns).map((offset) => first * columns + offset);
      // The pair that is being worked on stays, or its field would lose the focus and the keyboard.
      const focused = document.activeElement?.closest<HTMLElement>('.pair')?.dataset.id;
      const kept = focused ? listed.findIndex((index) => pairs[index]?.id === focused) : -1;
      const places = [...new Set([...near, kept])].filter((place) => place in listed);
      rowCount = Math.ceil(listed.length / columns);
      return html`<ol class="pairs" .style=${`--rows:${rowCount}`}>
        ${repeat(
          places.sort((one, other) => one - other),
          (place) => pairAt(place).id,
          (place) => item(pairAt(place), at(listed, place), place),
        )}
      </ol>`;
    },

    /** Works out which rows are in sight. True if they are not the ones that were drawn. */
    measure(): boolean {
      const list = scroller.querySelector('.pairs');
      if (!list || rowCount === 0) return false;
      const { top, height } = list.getBoundingClientRect();
      const rowAt = (y: number) => Math.floor(((y - top) * rowCount) / height);
      const before = JSON.stringify(sight);
      sight = {
        first: Math.max(0, rowAt(0) - MARGIN),
        last: Math.max(0, rowAt(innerHeight) + 1) + MARGIN,
        columns: Number(getComputedStyle(list).getPropertyValue('--columns')),
      };
      return JSON.stringify(sight) !== before;
    },
  };
}
