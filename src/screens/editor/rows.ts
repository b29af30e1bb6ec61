import { html } from 'lit-html';
import { repeat } from 'lit-html/directives/repeat.js';
import { at } from '../../common/list.ts';
import type { Pair } from '../../decks/deck.ts';

/** Rows beyond the screen that are drawn too, so that scrolling and Tab never meet a gap. */
const MARGIN = 2;

/** A pair, with its index in the deck. */
export type Listed = [index: number, pair: Pair];

/** A list of pairs. Only those near the screen are in the page, so its size does not matter. */
export function createRows(draw: (pair: Pair, index: number) => unknown, scroller: HTMLElement) {
  let sight = { first: 0, last: 8, columns: 1 };
  let rowCount = 0;

  function item([index, pair]: Listed, place: number) {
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
    draw(listed: Listed[]) {
      const { first, last, columns } = sight;
      // The pair that is being worked on stays, or its field would lose the focus and the keyboard.
      const focused = document.activeElement?.closest<HTMLElement>('.pair')?.dataset.id;
      const isNear = (place: number) => place >= first * columns && place < last * columns;
      const drawn = [...listed.keys()].filter(
        (place) => isNear(place) || at(listed, place)[1].id === focused,
      );
      rowCount = Math.ceil(listed.length / columns);
      return html`<ol class="pairs" .style=${`--rows:${rowCount}`}>
        ${repeat(
          drawn,
          (place) => at(listed, place)[1].id,
          (place) => item(at(listed, place), place),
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
        first: rowAt(0) - MARGIN,
        last: Math.max(0, rowAt(innerHeight) + 1) + MARGIN,
        columns: Number(getComputedStyle(list).getPropertyValue('--columns')),
      };
      return JSON.stringify(sight) !== before;
    },
  };
}
