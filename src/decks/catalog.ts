import { pictureFiles, pictureWords } from 'built:catalog';
import type { Face } from '../game/face.ts';
import { DRILLS, pictureDeck, stemOf, wordDeck } from './built-in.ts';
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

/** A word deck's id is this, and then its language. */
export const WORDS = 'words-';

const words = Object.entries(pictureWords).map(([lang, load]): [string, BuiltIn] => [
  WORDS + lang,
  {
    category: 'words',
    cover: { picture: 'things/books.svg' },
    async make(heading) {
      const { default: names } = await load();
      const all = Object.keys(pictureFiles)
        .filter((deck) => deck !== 'flags')
        .flatMap(picturesOf);
      return wordDeck(heading, lang, all, (picture) => names[stemOf(picture)]);
    },
  },
]);

export const BUILT_IN = new Map([...pictures, ['countries', countries], ...drills, ...words]);

/** Such a deck rotates its pairs, and keeps what has been learnt. */
export const isForLearning = (id: string): boolean => BUILT_IN.get(id)?.category !== 'pictures';
