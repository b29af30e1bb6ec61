import { html, nothing } from 'lit-html';
import { at } from '../../common/list.ts';
import type { Plan } from '../../game/plan.ts';
import { hasCompany, isComputer, type Player } from '../../game/player.ts';
import type { Rules } from '../../game/rules.ts';
import { t } from '../../i18n/messages.ts';
import { defaultName } from '../../i18n/names.ts';
import { paceName, PACES } from '../../i18n/pace.ts';
import { changePerson } from '../../people/editing.ts';
import { personFor, withNeeds } from '../../people/seating.ts';
import type { People } from '../../storage/people.ts';
import { button } from '../../ui/widgets/button.ts';
import { fields, menu, toggle } from '../../ui/widgets/form.ts';
import { needsFields, type PlayerNeeds } from '../../ui/widgets/needs.ts';
import { actions } from '../../ui/widgets/panel.ts';

export type Change = (changed: Partial<Plan>) => void;

/** How several people play with each other. */
export function teamOptions(plan: Plan, change: Change) {
  const { players, rules } = plan;
  const set = (changed: Partial<Rules>) => change({ rules: { ...rules, ...changed } });
  if (!hasCompany(players)) return nothing;
  const together = t(players.some(isComputer) ? 'rule.team' : 'rule.together');
  return html`<div>
    ${toggle(t('rule.even-out'), rules.evenOut, (on) => set({ evenOut: on, together: false }))}
    ${toggle(together, rules.together, (on) => set({ together: on, evenOut: false }))}
  </div>`;
}

/** A stored person's needs are theirs for good. A guest's belong to the set-up. */
function needsOf(players: Player[], seat: number, people: People, change: Change) {
  const each = at(players, seat);
  const person = personFor(people.get(), each);
  const name = each.name.trim() || defaultName(players, seat);
  const { pace, hints, calm = false } = withNeeds(people.get(), each);
  const edit = (edited: Partial<PlayerNeeds>) => {
    if (person) people.change(changePerson(person.id, { pace, hints, calm, ...edited }));
    const own = person ? { pace: null, hints: false, calm: false } : edited;
    change({ players: players.with(seat, { ...each, ...own }) });
  };
  return needsFields(name, { pace, hints, calm }, edit);
}

export function needsPanel(
  { players, rules }: Plan,
  people: People,
  change: Change,
  showPeople: () => void,
) {
  const tablePace = menu(t('setup.pace'), {
    options: PACES,
    value: rules.pace,
    name: paceName,
    change: (pace) => change({ rules: { ...rules, pace } }),
  });
  return html`<details class="panel">
    <summary>${t('setup.needs')}</summary>
    <div class="folded">
      ${fields(tablePace)}
      ${players.map((each, seat) => (isComputer(each) ? nothing : needsOf(players, seat, people, change)))}
      ${actions(button('people', t('people.faces'), showPeople))}
    </div>
  </details>`;
}

export function rulesPanel({ rules }: Plan, change: Change) {
  const set = (changed: Partial<Rules>) => change({ rules: { ...rules, ...changed } });
  return html`<details class="panel">
    <summary>${t('setup.rules')}</summary>
    ${toggle(t('rule.open'), rules.open, (open) => set({ open }))}
    ${toggle(t('rule.triples'), rules.groupSize > 2, (on) => set({ groupSize: on ? 3 : 2 }))}
    ${toggle(t('rule.alternate'), !rules.matchKeepsTurn, (on) => set({ matchKeepsTurn: !on }))}
    ${toggle(t('rule.peek'), rules.peek, (peek) => set({ peek }))}
    ${toggle(t('rule.mixed'), !rules.split, (on) => set({ split: !on }))}
    ${toggle(t('rule.numbers'), rules.numbers, (numbers) => set({ numbers }))}
  </details>`;
}
