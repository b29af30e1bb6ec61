import { html } from 'lit-html';
import { t } from '../../i18n/messages.ts';
import { paceName, PACES } from '../../i18n/pace.ts';
import type { Person } from '../../people/person.ts';
import { fields, menu, toggle } from './form.ts';

export type PlayerNeeds = Pick<Person, 'pace' | 'hints' | 'calm'>;

/** What someone needs in order to keep up: their own time, hints, and calm. */
export const needsFields = (
  name: string,
  { pace, hints, calm }: PlayerNeeds,
  change: (changed: Partial<PlayerNeeds>) => void,
) => [
  fields(
    menu(t('setup.own-pace', { name }), {
      options: [null, ...PACES],
      value: pace,
      name: (each) => (each === null ? t('pace.table') : paceName(each)),
      change: (chosen) => change({ pace: chosen }),
    }),
  ),
  html`<div>
    ${toggle(t('setup.hints', { name }), hints, (on) => change({ hints: on }))}
    ${toggle(t('people.calm', { name }), calm, (on) => change({ calm: on }))}
  </div>`,
];
