import { BUILT_IN, WORDS } from '../../decks/catalog.ts';
import { languageName } from '../../i18n/deck-names.ts';
import { currentLanguage, t } from '../../i18n/messages.ts';
import { menu } from './form.ts';

/** A choice among the built-in word decks, by language. */
export function wordsMenu(value: string, change: (id: string) => void) {
  const name = (id: string) => languageName(id.slice(WORDS.length));
  const options = [...BUILT_IN.keys()]
    .filter((id) => id.startsWith(WORDS))
    .sort((one, other) => name(one).localeCompare(name(other), currentLanguage()));
  return menu(t('decks.words-language'), { options, value, name, change });
}
