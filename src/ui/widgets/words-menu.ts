import { wordLanguages, wordTopics } from 'built:catalog';
import { wordsId } from '../../decks/built-in.ts';
import { BUILT_IN } from '../../decks/catalog.ts';
import { languageName, subjectName } from '../../i18n/deck-names.ts';
import { currentLanguage, t } from '../../i18n/messages.ts';
import { menu } from './form.ts';

/** The languages that have words and pictures, in the order of their names. */
export const sortedWordLanguages = (): string[] =>
  wordLanguages.toSorted((one, other) =>
    languageName(one).localeCompare(languageName(other), currentLanguage()),
  );

/** A choice among the built-in word decks, by language and topic. */
export function wordsMenu(id: string, change: (id: string) => void) {
  const words = BUILT_IN.get(id)?.words ?? { lang: currentLanguage(), topic: '' };
  return [
    menu(t('decks.words-language'), {
      options: sortedWordLanguages(),
      value: words.lang,
      name: languageName,
      change: (lang) => change(wordsId({ ...words, lang })),
    }),
    menu(t('decks.words-topic'), {
      options: ['', ...wordTopics],
      value: words.topic,
      name: (topic) => (topic ? subjectName('topic', topic) : t('decks.all-topics')),
      change: (topic) => change(wordsId({ ...words, topic })),
    }),
  ];
}
