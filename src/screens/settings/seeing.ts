import { percent } from '../../i18n/formatting.ts';
import { LANGUAGES } from '../../i18n/language.ts';
import { t } from '../../i18n/messages.ts';
import { SCALES, THEMES } from '../../storage/documents/settings.ts';
import type { Settings } from '../../storage/settings.ts';
import { fields, menu, toggle } from '../../ui/widgets/form.ts';
import { panel } from '../../ui/widgets/panel.ts';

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
