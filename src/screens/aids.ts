import { html } from 'lit-html';
import { when } from 'lit-html/directives/when.js';
import { t } from '../i18n/messages.ts';
import { paceName } from '../i18n/pace.ts';
import { SCAN_STEPS } from '../storage/documents/settings.ts';
import type { Settings } from '../storage/settings.ts';
import { menu, toggle } from '../ui/widgets/form.ts';
import { button } from '../ui/widgets/icon.ts';
import { alert } from '../ui/widgets/page.ts';
import { actions, fields, panel, smallPrint } from '../ui/widgets/panel.ts';

// The settings without which some could not play at all, so homework offers them too.

export function hearingPanel({ get, set }: Settings, lacksVoice: boolean) {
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

export function switchPanel({ get, set }: Settings) {
  const stepMenu = menu<(typeof SCAN_STEPS)[number]>(t('settings.scan-step'), {
    options: SCAN_STEPS,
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
