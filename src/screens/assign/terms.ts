import { html } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { when } from 'lit-html/directives/when.js';
import { MAX_LABEL } from '../../common/schemas.ts';
import type { Deck } from '../../decks/deck.ts';
import { MAX_TEXT } from '../../game/face.ts';
import type { Terms } from '../../homework/homework.ts';
import { t } from '../../i18n/messages.ts';
import { fields, labelled, menu, withField } from '../../ui/widgets/form.ts';
import { panel, smallPrint } from '../../ui/widgets/panel.ts';
import { textField } from '../../ui/widgets/text-field.ts';

/** Words stay readable on a phone up to the largest of these. */
const SIZES = [3, 4, 6, 8, 10, 12];

const SPOKEN = {
  none: [false, false],
  first: [true, false],
  second: [false, true],
  both: [true, true],
} satisfies Record<string, Terms['spoken']>;
const READINGS = Object.keys(SPOKEN) as (keyof typeof SPOKEN)[];

/** All that a teacher fixes, but for the pairs. */
export function termsPanel(deck: Deck, terms: Terms, change: (changed: Partial<Terms>) => void) {
  const { title, instruction, open, size, spoken } = terms;
  const lacksLanguage = deck.sides.some(({ lang }, side) => spoken[side] && !lang);
  return panel(
    null,
    textField(t('assign.title'), {
      value: title,
      placeholder: deck.title,
      maxLength: MAX_LABEL,
      change: (text) => change({ title: text }),
    }),
    labelled(
      t('assign.instruction'),
      html`<textarea
        class="growing"
        dir="auto"
        rows="2"
        maxlength=${MAX_TEXT}
        placeholder=${t(open ? 'homework.how-up' : 'homework.how-down')}
        .value=${live(instruction)}
        @input=${withField((field) => change({ instruction: field.value }))}
      ></textarea>`,
    ),
    fields(
      menu(t('assign.cards'), {
        options: [true, false],
        value: open,
        name: (isOpen) => t(isOpen ? 'assign.face-up' : 'assign.face-down'),
        change: (isOpen) => change({ open: isOpen }),
      }),
      menu(t('assign.size'), {
        options: SIZES,
        value: size,
        name: (count) => t('count.pairs', { count }),
        change: (count) => change({ size: count }),
      }),
      menu(t('assign.read'), {
        options: READINGS,
        value: READINGS.find((each) => String(SPOKEN[each]) === String(spoken)) ?? 'none',
        name: (reading) => t(`assign.read-${reading}`),
        change: (reading) => change({ spoken: SPOKEN[reading] }),
      }),
    ),
    when(lacksLanguage, () => smallPrint(t('assign.no-language'))),
  );
}
