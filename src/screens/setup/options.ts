import { html } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import type { Plan } from '../../game/plan.ts';
import { MIN_PAIRS, type Rules } from '../../game/state.ts';
import { t } from '../../i18n/messages.ts';
import { boardSize } from '../../i18n/names.ts';
import { paceName, PACES } from '../../i18n/pace.ts';
import { menu, toggle, withField } from '../../ui/widgets/form.ts';
import { iconButton } from '../../ui/widgets/icon.ts';
import { fields, panel } from '../../ui/widgets/panel.ts';
import { playersNeeds } from './players.ts';

type Change = (changed: Partial<Plan>) => void;

export function sizePanel({ pairs, rules }: Plan, most: number, change: Change) {
  const size = boardSize(pairs, rules);
  const resize = (count: number) => change({ pairs: count });
  return panel(
    size,
    html`<div class="stepper">
      ${iconButton('less', t('setup.fewer'), () => resize(pairs - 1), pairs <= MIN_PAIRS)}
      <input
        type="range"
        data-unscanned
        aria-label=${t('setup.size')}
        aria-valuetext=${size}
        min=${MIN_PAIRS}
        max=${most}
        .value=${live(String(pairs))}
        @input=${withField((field) => resize(field.valueAsNumber))}
      />
      ${iconButton('add', t('setup.more'), () => resize(pairs + 1), pairs >= most)}
    </div>`,
  );
}

export function needsPanel({ players, rules }: Plan, change: Change) {
  const tablePace = menu(t('setup.pace'), {
    options: PACES,
    value: rules.pace,
    name: paceName,
    change: (pace) => change({ rules: { ...rules, pace } }),
  });
  return html`<details class="panel">
    <summary>${t('setup.needs')}</summary>
    <div class="folded">
      ${fields(tablePace)} ${playersNeeds(players, (edited) => change({ players: edited }))}
    </div>
  </details>`;
}

export function rulesPanel({ rules }: Plan, change: Change) {
  const set = (changed: Partial<Rules>) => change({ rules: { ...rules, ...changed } });
  return html`<details class="panel">
    <summary>${t('setup.rules')}</summary>
    ${toggle(t('rule.triples'), rules.groupSize > 2, (on) => set({ groupSize: on ? 3 : 2 }))}
    ${toggle(t('rule.alternate'), !rules.matchKeepsTurn, (on) => set({ matchKeepsTurn: !on }))}
    ${toggle(t('rule.peek'), rules.peek, (peek) => set({ peek }))}
    ${toggle(t('rule.mixed'), !rules.split, (on) => set({ split: !on }))}
  </details>`;
}
