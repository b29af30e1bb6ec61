import { html } from 'lit-html';
import { at } from '../../common/list.ts';
import { t, type MessageKey } from '../../i18n/messages.ts';
import './data-table.css';

/** A table whose first cell in each row names it. */
export const dataTable = (columns: MessageKey[], rows: unknown[][]) =>
  html`<div class="data">
    <table>
      <thead>
        <tr>
          ${columns.map((column) => html`<th scope="col">${t(column)}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${rows.map(
          ([name, ...cells]) =>
            html`<tr>
              <th scope="row"><span>${name}</span></th>
              ${cells.map((cell, index) => html`<td data-column=${t(at(columns, index + 1))}>${cell}</td>`)}
            </tr>`,
        )}
      </tbody>
    </table>
  </div>`;
