import { html, nothing } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { MAX_TEXT } from '../../game/face.ts';
import { languageName } from '../../i18n/deck-names.ts';
import { t } from '../../i18n/messages.ts';
import { labelled, menu, withField } from '../../ui/widgets/form.ts';
import { sortedWordLanguages } from '../../ui/widgets/words-menu.ts';

type Change = (typed: string) => unknown;

/** A side's text may have several lines, which an `input` would hide and then destroy. */
export const textArea = (
  value: string | undefined,
  change: Change,
  unseenLabel?: string,
  placeholder?: string,
) =>
  html`<textarea
    dir="auto"
    rows="2"
    autocomplete="off"
    maxlength=${MAX_TEXT}
    aria-label=${unseenLabel ?? nothing}
    placeholder=${placeholder ?? nothing}
    .value=${live(value ?? '')}
    @input=${withField((field) => change(field.value))}
  ></textarea>`;

export const searchField = (label: string, value: string, change: Change) =>
  labelled(
    label,
    html`<input
      type="search"
      dir="auto"
      maxlength=${MAX_TEXT}
      .value=${live(value)}
      @input=${withField((field) => change(field.value))}
    />`,
  );

/** The language of all first or all second sides. Blank is automatic. */
export const languageMenu = (side: number, value: string, change: Change) =>
  menu(t(side ? 'editor.second-language' : 'editor.first-language'), {
    options: ['', ...sortedWordLanguages()],
    value,
    name: (tag) => (tag ? languageName(tag) : t('settings.automatic')),
    change,
  });
