import { html } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { when } from 'lit-html/directives/when.js';
import { range } from '../../common/list.ts';
import type { Pair } from '../../decks/deck.ts';
import { t } from '../../i18n/messages.ts';
import { knowledgeOf, type Learner } from '../../people/progress.ts';
import { nameNow } from '../../ui/widgets/looks.ts';
import { panel } from '../../ui/widgets/panel.ts';
import { token } from '../../ui/widgets/token.ts';

const STAGES = ['known', 'shaky', 'new'] as const;

/** How far each learner has got. Choosing one marks the cards for them. */
export function progressPanel(
  pairs: Pair[],
  learners: Learner[],
  chosen: Learner | undefined,
  choose: (learner: Learner) => void,
) {
  function line(learner: Learner) {
    const knowledge = knowledgeOf([learner]);
    const counts = STAGES.map((name) => ({
      name,
      count: pairs.filter(({ id }) => knowledge(id) === name).length,
    }));
    const seats = range(learner.seat + 1).map(() => learner);
    return html`<label class="learner picker">
      <input
        type="radio"
        name="learner"
        .checked=${live(learner === chosen)}
        @change=${() => choose(learner)}
      />
      ${token([learner], 0)}
      <b class="name">${nameNow(seats, learner.seat)}</b>
      <span class="shares"
        >${counts.map(({ name, count }) => html`<i data-knowledge=${name} .style=${`flex:${count}`}></i>`)}</span
      >
      <small
        >${counts.map(({ name, count }) => t('game.score', { name: t(`progress.${name}`), score: count })).join(' · ')}</small
      >
    </label>`;
  }
  return when(learners.length > 0, () => panel(t('progress.title'), learners.map(line)));
}
