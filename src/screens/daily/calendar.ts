import { html, nothing } from 'lit-html';
import { at, range } from '../../common/list.ts';
import { dayOf } from '../../game/day.ts';
import { intl, number } from '../../i18n/messages.ts';

/** The turns of each day's first attempt. */
export type Days = ReadonlyMap<string, number>;

const dayAfter = (date: Date, days: number) =>
  new Date(date.getFullYear(), date.getMonth(), date.getDate() + days);

/** How many days in a row have been played, up to this one. */
export function streakOf(days: Days, last: Date): number {
  let streak = 0;
  while (days.has(dayOf(dayAfter(last, -streak)))) streak++;
  return streak;
}

const format = (name: string, options: Intl.DateTimeFormatOptions) =>
  intl(name, (lang) => new Intl.DateTimeFormat(lang, options));

export const monthName = (date: Date): string =>
  format('month', { month: 'long', year: 'numeric' }).format(date);

/** The month that begins on `first`, in weeks from Monday. `mark` draws a day that was played. */
export function calendar(first: Date, days: Days, mark: (turns: number) => unknown) {
  const monday = dayAfter(first, -((first.getDay() + 6) % 7));
  const weeks = range(6)
    .map((week) => range(7).map((day) => dayAfter(monday, 7 * week + day)))
    .filter((week) => week.some((date) => date.getMonth() === first.getMonth()));

  const heading = (date: Date) =>
    html`<th scope="col" abbr=${format('weekday', { weekday: 'long' }).format(date)}>
      ${format('initial', { weekday: 'narrow' }).format(date)}
    </th>`;

  function cell(date: Date) {
    const turns = days.get(dayOf(date));
    if (date.getMonth() !== first.getMonth()) return html`<td></td>`;
    return html`<td ?data-played=${turns !== undefined}>
      ${number(date.getDate())}${turns === undefined ? nothing : mark(turns)}
    </td>`;
  }

  return html`<table class="calendar" aria-label=${monthName(first)}>
    <tr>
      ${at(weeks, 0).map(heading)}
    </tr>
    ${weeks.map(
      (week) =>
        html`<tr>
          ${week.map(cell)}
        </tr>`,
    )}
  </table>`;
}
