import { html } from 'lit-html';
import type { Plan } from '../../game/plan.ts';
import type { Rules } from '../../game/state.ts';
import { t } from '../../i18n/messages.ts';
import { paceName, PACES } from '../../i18n/pace.ts';
import { menu, toggle } from '../../ui/widgets/form.ts';
import { fields } from '../../ui/widgets/panel.ts';
import { playersNeeds } from './players.ts';

export type Change = (changed: Partial<Plan>) => void;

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
    ${toggle(t('rule.numbers'), rules.numbers, (numbers) => set({ numbers }))}
  </details>`;
}
