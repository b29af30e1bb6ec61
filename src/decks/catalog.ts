import { pictureFiles, wordLanguages, wordTopics } from 'built:catalog';
import type { Face } from '../game/face.ts';
import { DRILLS, pictureDeck, wordDeck, type Words } from './built-in.ts';
import { makeDeck, type Deck } from './deck.ts';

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
  make: (heading: Pick<Deck, 'id' | 'title'>, naming: Naming) => Deck | Promise<Deck>;
}

export const picturesOf = (deck: string): string[] =>
  (pictureFiles[deck] ?? []).map((file) => `${deck}/${file}`);

const pictures = Object.keys(pictureFiles).map((deck): [string, BuiltIn] => [
  deck,
  {
    category: 'pictures',
    cover: { picture: `${deck}/${pictureFiles[deck]?.[0] ?? ''}` },
    make: (heading) => pictureDeck(heading, picturesOf(deck)),
  },
]);

const drills = Object.entries(DRILLS).map(([id, { cover, pairs }]): [string, BuiltIn] => [
  id,
  { category: 'learning', cover, make: (heading) => makeDeck({ ...heading, pairs: pairs() }) },
]);

const countries: BuiltIn = {
  category: 'learning',
  cover: { picture: 'flags/ke.svg' },
  make: (heading, { lang, pictureName }) =>
    wordDeck(heading, lang, picturesOf('flags'), pictureName),
};

/** What the id of a word deck begins with. */
export const WORDS = 'words-';

export const wordsId = ({ lang, topic }: Words): string => WORDS + lang + (topic && `-${topic}`);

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
