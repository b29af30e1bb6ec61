import { words } from 'built:vocabulary';
import topics from '../../data/topics.json' with { type: 'json' };
import { pair, stemOf, type Heading, type Words } from './built-in.ts';
import { makeDeck, type Deck } from './deck.ts';
import { libraryKey } from './media.ts';

/** Each picture with its word. A word that two pictures share is used once. */
export function wordDeck(
  heading: Heading,
  lang: string,
  pictures: string[],
  wordFor: (picture: string) => string | undefined,
): Deck {
  const words = new Map(pictures.map((picture) => [wordFor(picture), picture]));
  return makeDeck({
    ...heading,
    sides: [{}, { lang, speak: true }],
    pairs: [...words].flatMap(([text, picture]) =>
      text ? [pair(stemOf(picture), { picture }, { text })] : [],
    ),
  });
}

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
