import { html } from 'lit-html';
import { hardOnes, type Markbook, type Tally } from '../../homework/markbook.ts';
import { t } from '../../i18n/messages.ts';
import { button } from '../../ui/widgets/button.ts';
import { pairLabel } from '../../ui/widgets/pair-cards.ts';
import { actions, panel, smallPrint } from '../../ui/widgets/panel.ts';

/** So many are listed. The table of marks has them all. */
const LISTED = 12;

/** What to go over in the next lesson. */
export function hardWords(book: Markbook, makeDeck: () => unknown) {
  const hard = hardOnes(book);
  if (hard.length === 0) return panel(t('class.hard'), html`<p>${t('class.none-hard')}</p>`);
  const all = book.results.length;
  const line = ({ pair, pupils }: Tally) =>
    html`<li>
      <b>${pairLabel(pair)}</b>
      <small>${t('class.missed-by', { pupils, all })}</small>
      <span class="meter" .style=${`--share:${pupils / all}`}></span>
    </li>`;
  return panel(
    t('class.hard'),
    html`<ol class="hard-words">
      ${hard.slice(0, LISTED).map(line)}
    </ol>`,
    actions(
      button('cards', t('class.make-deck'), makeDeck, 'primary'),
      smallPrint(t('count.pairs', { count: hard.length })),
    ),
  );
}
