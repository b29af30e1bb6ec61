import { html } from 'lit-html';
import { when } from 'lit-html/directives/when.js';
import { t } from '../../i18n/messages.ts';
import { paceName } from '../../i18n/pace.ts';
import { button } from './button.ts';
import { fields, menu, toggle } from './form.ts';
import { alert } from './page.ts';
import { actions, panel, smallPrint } from './panel.ts';

// The settings without which some could not play at all, so homework offers them too.

interface Stored<Values> {
  get: () => Values;
  set: (changed: Partial<Values>) => void;
}

type Hearing = Record<'muted' | 'selfVoicing' | 'namesMatches', boolean>;

export function hearingPanel({ get, set }: Stored<Hearing>, lacksVoice: boolean) {
  const { muted, selfVoicing, namesMatches } = get();
  return panel(
    t('settings.hearing'),
    html`<div>
      ${toggle(t('settings.sounds'), !muted, (on) => set({ muted: !on }))}
      ${toggle(t('settings.names-matches'), namesMatches, (on) => set({ namesMatches: on }))}
      ${toggle(t('settings.self-voicing'), selfVoicing, (on) => set({ selfVoicing: on }))}
    </div>`,
    when(selfVoicing && lacksVoice, () => alert(t('settings.no-voice'))),
  );
}

export function switchPanel<Step extends number>(
  { get, set }: Stored<{ scanStep: Step | 0 }>,
  steps: readonly (Step | 0)[],
) {
  const stepMenu = menu<Step | 0>(t('settings.scan-step'), {
    options: steps,
    value: get().scanStep,
    name: (step) => (step ? paceName(step) : t('voice.off')),
    change: (scanStep) => set({ scanStep }),
    unscanned: 0, // on the way to another speed, it would lock its user out
  });
  return panel(
    t('settings.switch'),
    smallPrint(t('settings.switch-help')),
    fields(stepMenu),
    when(get().scanStep > 0, () =>
      actions(button('stop', t('settings.scan-off'), () => set({ scanStep: 0 }))),
    ),
  );
}
