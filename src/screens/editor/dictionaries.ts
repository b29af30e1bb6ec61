import type { Deck } from '../../decks/deck.ts';
import { LANGUAGES } from '../../i18n/language.ts';
import { currentLanguage } from '../../i18n/messages.ts';

/** The languages of a deck's sides, the picture dictionary of each, and that of the interface. */
export async function dictionariesFor(deck: Deck) {
  const { dictionaryIn, languageOf } = await import('../../decks/pictures/library.ts');
  const likely = [currentLanguage(), ...LANGUAGES];
  const languages = await Promise.all([0, 1].map((side) => languageOf(deck, side, likely)));
  const [names, sides] = await Promise.all([
    dictionaryIn(currentLanguage()),
    Promise.all(languages.map(dictionaryIn)),
  ]);
  return { languages, sides, names };
}
export type Dictionaries = Awaited<ReturnType<typeof dictionariesFor>>;
