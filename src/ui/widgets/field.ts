import { html, nothing } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { at } from '../../common/list.ts';
import './field.css';

interface Field {
  cards: unknown[]; // as drawn by the card widget
  zone?: string; // makes each place an end of gestures
}

interface Grid extends Field {
  rows: number[][]; // of indexes into the cards
  columns: number;
  label: string;
  rowLabel: (row: number) => string;
}

const slots = ({ cards, zone }: Field, first = 0, role?: string) =>
  cards.map(
    (card, index) =>
      html`<span
        class="slot"
        role=${role ?? nothing}
        data-zone=${zone ?? nothing}
        data-index=${zone ? first + index : nothing}
        >${card}</span
      >`,
  );

/** The ways of laying cards out. */
export const field = {
  /**
   * Fixed rows and columns, as large as the nearest size container allows.
   * A row is drawn again only if one of its cards is a new value.
   */
  grid({ cards, zone, rows, columns, label, rowLabel }: Grid) {
    const row = (places: number[], index: number) => {
      const first = at(places, 0);
      const own = cards.slice(first, first + places.length);
      return guard(own, () => {
        const cells = slots({ cards: own, zone }, first, 'gridcell');
        return html`<div role="row" tabindex="-1" aria-label=${rowLabel(index)}>${cells}</div>`;
      });
    };
    return html`<div
      class="grid"
      role="grid"
      aria-label=${label}
      .style=${`--columns:${columns};--rows:${rows.length}`}
    >
      ${rows.map(row)}
    </div>`;
  },

  /** Overlapping, the last on top, and spread as far as there is room. */
  stack: (content: Field) => html`<span class="stack">${slots(content)}</span>`,

  /** Side by side. */
  row: (content: Field) => html`<span class="row">${slots(content)}</span>`,
};
