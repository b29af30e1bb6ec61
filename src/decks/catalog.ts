import { firstPictures, wordLanguages, wordTopics } from 'built:catalog';
import type { Face } from '../game/face.ts';
import { artKeys, pictureDeck, wordsId, type Heading, type Words } from './built-in.ts';
import { makeDeck, type Deck } from './deck.ts';
import type { DRILLS } from './drills.ts';

/** The interface's language, and its names for pictures. */
interface Naming {
  lang: string;
  pictureName: (picture: string) => string;
}

/** A deck that comes with the game. It is made when it is asked for. */
interface BuiltIn {
  category: 'pictures' | 'learning' | 'words';
  cover: Face;
  words?: Words;
  make: (heading: Heading, naming: Naming) => Deck | Promise<Deck>;
}

/** Of all decks but the first game's, start-up knows only the cover. */
async function picturesOf(deck: string): Promise<string[]> {
  const files = firstPictures[deck]?.[1] ? firstPictures : (await import('built:pictures')).default;
  return artKeys(deck, files);
}

const pictures = Object.keys(firstPictures).map((deck): [string, BuiltIn] => [
  deck,
  {
    category: 'pictures',
    cover: { picture: artKeys(deck, firstPictures)[0] },
    make: async (heading) => pictureDeck(heading, await picturesOf(deck)),
  },
]);

const drill = (id: keyof typeof DRILLS, text: string): [string, BuiltIn] => [
  id,
  {
    category: 'learning',
    cover: { text },
    make: async (heading) =>
      makeDeck({ ...heading, pairs: (await import('./drills.ts')).DRILLS[id]() }),
  },
];

const drills = [drill('sums', '2+3'), drill('times', '6×7'), drill('letters', 'Aa')];

const countries: BuiltIn = {
  category: 'learning',
  cover: { picture: 'flags/ke.svg' },
  make: async (heading, { lang, pictureName }) =>
    (await import('./vocabulary.ts')).wordDeck(
      heading,
      lang,
      await picturesOf('flags'),
      pictureName,
    ),
};

const wordsOf = (words: Words): [string, BuiltIn] => [
  wordsId(words),
  {
    category: 'words',
    cover: { picture: 'things/books.svg' },
    words,
    make: async (heading) => (await import('./vocabulary.ts')).vocabularyDeck(heading, words),
  },
];

const words = wordLanguages.flatMap((lang) =>
  ['', ...wordTopics].map((topic) => wordsOf({ lang, topic })),
);

export const BUILT_IN = new Map([...pictures, ['countries', countries], ...drills, ...words]);

/** The ids of the built-in decks, but of the hundreds of word decks only those in these languages. */
export const builtInFor = (languages: (string | undefined)[]): string[] =>
  [...BUILT_IN].flatMap(([id, deck]) =>
    !deck.words || languages.includes(deck.words.lang) ? id : [],
  );

/** Such a deck rotates its pairs, and keeps what has been learnt. */
export const isForLearning = (id: string): boolean => BUILT_IN.get(id)?.category !== 'pictures';
