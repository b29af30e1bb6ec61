import { html } from 'lit-html';
import { when } from 'lit-html/directives/when.js';
import { LANGUAGES } from '../../i18n/language.ts';
import { percent, t } from '../../i18n/messages.ts';
import { paceName } from '../../i18n/pace.ts';
import { SCALES, SCAN_STEPS, THEMES } from '../../storage/documents/settings.ts';
import type { Settings } from '../../storage/settings.ts';
import { menu, toggle } from '../../ui/widgets/form.ts';
import { button } from '../../ui/widgets/icon.ts';
import { alert } from '../../ui/widgets/page.ts';
import { actions, fields, panel, smallPrint } from '../../ui/widgets/panel.ts';

/** A language by its own name, so that it can be found from any other. */
function ownName(lang: string | null): string {
  if (lang === null) return t('settings.automatic');
  const name = new Intl.DisplayNames(lang, { type: 'language' }).of(lang) ?? lang;
  return name.charAt(0).toLocaleUpperCase(lang) + name.slice(1);
}

export function seeingPanel({ get, set }: Settings) {
  const now = get();
  return panel(
    t('settings.seeing'),
    fields(
      menu(t('settings.language'), {
        options: [null, ...LANGUAGES],
        value: now.lang,
        name: ownName,
        change: (lang) => set({ lang }),
      }),
      menu(t('settings.theme'), {
        options: THEMES,
        value: now.theme,
        name: (theme) => t(`theme.${theme}`),
        change: (theme) => set({ theme }),
      }),
      menu(t('settings.scale'), {
        options: SCALES,
        value: now.scale,
        name: percent,
        change: (scale) => set({ scale }),
      }),
    ),
    toggle(t('settings.still'), now.still, (still) => set({ still })),
  );
}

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
