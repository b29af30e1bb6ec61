import { html } from 'lit-html';
import { when } from 'lit-html/directives/when.js';
import { at } from '../../common/list.ts';
import { isComplete, type Pair } from '../../decks/deck.ts';
import { withoutAccents } from '../../decks/pictures/terms.ts';
import { number, t } from '../../i18n/messages.ts';
import { faceName } from '../../i18n/names.ts';
import { panel, smallPrint } from '../../ui/widgets/panel.ts';
import type { Draft } from './draft.ts';
import { searchField } from './fields.ts';
import { pairRow, type RowIntents } from './pair-row.ts';
import { createRows } from './rows.ts';

const searchable = (text: string) => withoutAccents(text.toLowerCase()).trim();

const wordsOf = ({ faces }: Pair) =>
  faces
    .map((face) =>
      [face.text, face.note, face.picture && faceName({ ...face, text: '' })].join('\n'),
    )
    .join('\n');

/** The panel of a deck's pairs, with its search. */
export function createPairList(draft: Draft, intents: RowIntents, root: HTMLElement) {
  const rows = createRows((pair, index) => pairRow(draft, pair, index, intents), root);
  let query = '';
  // Settled as the search is typed, so that no pair vanishes while it is being corrected.
  let hidden = new Set<string>();
  let survey: { pairs: Pair[]; listed: number[]; unfinished: number } | undefined;

  /** Kept until the pairs change, since a huge deck is drawn again as it scrolls. */
  function surveyOf(pairs: Pair[]) {
    if (survey?.pairs === pairs) return survey;
    const all = pairs.map((_, index) => index);
    const listed = hidden.size > 0 ? all.filter((index) => !hidden.has(at(pairs, index).id)) : all;
    return (survey = {
      pairs,
      listed,
      unfinished: pairs.filter((pair) => !isComplete(pair)).length,
    });
  }

  function search(typed: string) {
    query = typed;
    const wanted = searchable(typed);
    const others = wanted
      ? draft.deck().pairs.filter((pair) => !searchable(wordsOf(pair)).includes(wanted))
      : [];
    hidden = new Set(others.map(({ id }) => id));
    survey = undefined;
    intents.repaint();
  }

  function draw(mark: unknown) {
    const { pairs } = draft.deck();
    const { listed, unfinished } = surveyOf(pairs);
    const count = t('count.pairs', { count: pairs.length });
    const heading = html`<div class="list-heading">
      <div>
        <h2>${count} ${mark}</h2>
        <small role="status"
          >${when(query, () => t('editor.matching', { number: number(listed.length) }))}</small
        >
      </div>
      ${when(pairs.length > 1 || query, () => searchField(t('editor.search'), query, search))}
    </div>`;
    return panel(
      null,
      heading,
      pairs.length > 0 ? rows.draw(pairs, listed) : html`<p>${t('editor.empty')}</p>`,
      when(unfinished > 0, () =>
        smallPrint(t('editor.unfinished', { number: number(unfinished) })),
      ),
    );
  }

  return { draw, measure: rows.measure };
}
