import { html } from 'lit-html';
import { isSplit } from '../../decks/deck.ts';
import { setSide } from '../../decks/editing.ts';
import { languageName } from '../../i18n/deck-names.ts';
import { t } from '../../i18n/messages.ts';
import { menu, toggle } from '../../ui/widgets/form.ts';
import { fields } from '../../ui/widgets/panel.ts';
import { sortedWordLanguages } from '../../ui/widgets/words-menu.ts';
import type { Draft } from './draft.ts';

/** What holds for the whole deck: each side's language and voice, and the kind of board. */
export function deckOptions({ deck, edit }: Draft) {
  const languages = sortedWordLanguages();
  const sides = deck().sides.map(({ lang = '', speak = false }, side) =>
    fields(
      menu(t(side ? 'editor.second-language' : 'editor.first-language'), {
        options: ['', ...languages],
        value: lang,
        name: (tag) => (tag ? languageName(tag) : t('settings.automatic')),
        change: (tag) => edit(setSide(side, { lang: tag })),
      }),
      toggle(t(side ? 'editor.speak-second' : 'editor.speak-first'), speak, (on) =>
        edit(setSide(side, { speak: on })),
      ),
    ),
  );
  return html`<div class="folded">
    ${sides}
    ${toggle(t('editor.split'), isSplit(deck()), (split) => edit((last) => ({ ...last, split })))}
    ${deck().credits.map((credit) => html`<small dir="auto">${credit}</small>`)}
  </div>`;
}
