import { words } from 'built:vocabulary';
import topics from '../../data/topics.json';
import { stemOf, wordDeck, type Heading, type Words } from './built-in.ts';
import type { Deck } from './deck.ts';
import { libraryKey } from './pictures/dictionary.ts';

/** A beginner's words in a language, by the name of the picture for each. */
export const vocabulary = async (lang: string): Promise<Record<string, string>> =>
  (await words[lang]?.())?.default ?? {};

export async function vocabularyDeck(heading: Heading, { lang, topic }: Words): Promise<Deck> {
  const wordFor = await vocabulary(lang);
  const pictures = Object.entries(topics).flatMap(([each, names]) =>
    !topic || each === topic ? names.map(libraryKey) : [],
  );
  return wordDeck(heading, lang, pictures, (picture) => wordFor[stemOf(picture)]);
}
