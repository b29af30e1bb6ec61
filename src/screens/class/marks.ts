import { html } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { at } from '../../common/list.ts';
import { csvOf } from '../../formats/csv-out.ts';
import { hardestFirst, type Markbook, type Tally } from '../../homework/markbook.ts';
import { scoreOf, type Result } from '../../homework/result.ts';
import { date, duration, percent } from '../../i18n/formatting.ts';
import { currentLanguage, number, t } from '../../i18n/messages.ts';
import { iconButton } from '../../ui/widgets/button.ts';
import { pairLabel, pairName } from '../../ui/widgets/pair-cards.ts';
import { smallPrint } from '../../ui/widgets/panel.ts';

/** More misses than this get no darker a cell. */
const DARKEST = 3;

/** As in a register. Of one pupil's attempts, the first comes first. */
function byName({ results }: Markbook): Result[] {
  const { compare } = new Intl.Collator(currentLanguage(), { numeric: true });
  return results.toSorted(
    (one, other) => compare(one.name, other.name) || one.finished - other.finished,
  );
}

/** Most cells are empty, and one with nothing to fill in is much quicker to draw. */
const missCell = (count: number) =>
  count > 0
    ? html`<td data-misses=${Math.min(count, DARKEST)}>${number(count)}</td>`
    : html`<td data-misses></td>`;

const wordHeading = ({ pair }: Tally) =>
  html`<th scope="col" class="word" title=${pairName(pair)}>${pairLabel(pair)}</th>`;

/** Pupils by words, with the hardest words first. */
export function marksTable(book: Markbook, remove: (result: Result) => unknown) {
  const tallies = hardestFirst(book);
  const row = (result: Result) =>
    html`<tr data-pupil-row>
      <th scope="row" title=${result.name}><bdi>${result.name}</bdi></th>
      <td class="figure">${percent(scoreOf(result))}</td>
      ${tallies.map(({ index }) => missCell(at(result.misses, index)))}
      <td class="figure">${duration(result.elapsed)}</td>
      <td class="figure">${date(result.finished)}</td>
      <td>${iconButton('bin', t('class.remove', { name: result.name }), () => remove(result))}</td>
    </tr>`;

  const table = () =>
    html`<table>
      <thead>
        <tr>
          <th scope="col">${t('class.pupil')}</th>
          <th scope="col">${t('class.known')}</th>
          ${tallies.map(wordHeading)}
          <th scope="col">${t('column.time')}</th>
          <th scope="col">${t('class.finished')}</th>
          <td></td>
        </tr>
      </thead>
      <tbody>
        ${byName(book).map(row)}
      </tbody>
    </table>`;

  const title = t('class.results', { number: book.results.length });
  return html`<div>
      <h2>${title}</h2>
      ${smallPrint(t('class.legend'))}
    </div>
    <div class="marks" role="region" tabindex="0" aria-label=${title}>
      ${guard([book], table)}
    </div>`;
}

/** The same table for a spreadsheet. */
export function marksAsCsv(book: Markbook): string {
  const tallies = hardestFirst(book);
  const columns = [
    'class.pupil',
    'class.known-percent',
    'class.seconds',
    'class.finished',
  ] as const;
  return csvOf([
    [...columns.map((column) => t(column)), ...tallies.map(({ pair }) => pairName(pair))],
    ...byName(book).map((result) => [
      result.name,
      Math.round(100 * scoreOf(result)),
      result.elapsed / 1000,
      date(result.finished),
      ...tallies.map(({ index }) => at(result.misses, index)),
    ]),
  ]);
}
