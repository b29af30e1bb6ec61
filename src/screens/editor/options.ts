import { html } from 'lit-html';
import { until } from 'lit-html/directives/until.js';
import { when } from 'lit-html/directives/when.js';
import { isSplit } from '../../decks/deck.ts';
import { setSide } from '../../decks/editing.ts';
import type { Sound } from '../../device/sound.ts';
import { t } from '../../i18n/messages.ts';
import { fields, toggle } from '../../ui/widgets/form.ts';
import { errorAlert } from '../../ui/widgets/page.ts';
import type { Draft } from './draft.ts';
import { languageMenu } from './fields.ts';
import { missingVoice } from './listening.ts';

/** What holds for the whole deck: each side's language and voice, and the kind of board. */
export function deckOptions({ deck, edit }: Draft, sound: Sound) {
  const sides = deck().sides.map(({ lang, speak = false }, side) => [
    fields(
      languageMenu(side, lang ?? '', (tag) => edit(setSide(side, { lang: tag }))),
      toggle(t(side ? 'editor.speak-second' : 'editor.speak-first'), speak, (on) =>
        edit(setSide(side, { speak: on })),
      ),
    ),
    when(speak, () => html`${until(missingVoice(sound, lang).then(errorAlert))}`),
  ]);
  return html`<div class="folded">
    ${sides}
    ${toggle(t('editor.split'), isSplit(deck()), (split) => edit((last) => ({ ...last, split })))}
    ${deck().credits.map((credit) => html`<small dir="auto">${credit}</small>`)}
  </div>`;
}
