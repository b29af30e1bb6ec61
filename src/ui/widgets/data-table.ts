import { html } from 'lit-html';
import { t, type MessageKey } from '../../i18n/messages.ts';

/** A table whose first cell in each row names it. */
export const dataTable = (columns: MessageKey[], rows: unknown[][]) =>
  html`<table>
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
            ${cells.map((cell) => html`<td>${cell}</td>`)}
          </tr>`,
      )}
    </tbody>
  </table>`;
