import { html } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import type { Pair } from '../../decks/deck.ts';
import { number, t } from '../../i18n/messages.ts';
import { fields, labelled, toggle, withField } from '../../ui/widgets/form.ts';
import { longList } from '../../ui/widgets/long-list.ts';
import { pairLabel } from '../../ui/widgets/pair-cards.ts';

const LISTED = 60;

/** Which of a deck's pairs are set: a run of them, less any that are unticked. */
export function createPairChoice(
  all: Pair[],
  choose: (pairs: Pair[]) => void,
  repaint: () => void,
) {
  const someOf = longList(LISTED, repaint);
  const run = { from: 1, to: all.length };
  const inRun = () => all.slice(run.from - 1, run.to);

  function bound(end: keyof typeof run, chosen: Set<Pair>) {
    const move = withField(({ valueAsNumber }) => {
      const unticked = new Set(inRun().filter((pair) => !chosen.has(pair)));
      run[end] = Math.min(all.length, Math.max(1, Math.round(valueAsNumber) || run[end]));
      choose(inRun().filter((pair) => !unticked.has(pair)));
    });
    return labelled(
      t(`assign.${end}`),
      html`<input
        type="number"
        min="1"
        max=${all.length}
        .value=${live(String(run[end]))}
        @change=${move}
      />`,
    );
  }

  return (pairs: Pair[]) => {
    const chosen = new Set(pairs);
    const item = (pair: Pair, index: number) =>
      toggle(
        [html`<small>${number(run.from + index)}</small>`, pairLabel(pair)],
        chosen.has(pair),
        (isOn) => choose(inRun().filter((each) => (each === pair ? isOn : chosen.has(each)))),
      );
    return html`<details class="panel pair-choice">
      <summary>${t('assign.pairs', { chosen: pairs.length, all: all.length })}</summary>
      <div class="folded">
        ${fields(bound('from', chosen), bound('to', chosen))}
        ${toggle(t('assign.all'), pairs.length === inRun().length, (isOn) => choose(isOn ? inRun() : []))}
        ${someOf(inRun(), (some) => fields(some.map(item)))}
      </div>
    </details>`;
  };
}
