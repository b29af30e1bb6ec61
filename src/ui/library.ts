import { pictureFiles, pictureWords } from 'built:catalog';
import { DRILLS, pictureDeck, stemOf, wordDeck } from '../decks/built-in.ts';
import { makeDeck, type Deck } from '../decks/deck.ts';
import type { Face } from '../game/face.ts';
import type { Decks } from '../platform/decks.ts';
import { currentLanguage, intl, isMessage, t } from './messages.ts';
import { pictureName } from './names.ts';

/** A deck that comes with the game. It is made when it is asked for. */
interface BuiltIn {
  shelf: 'pictures' | 'learning' | 'words';
  cover: Face;
  make: (heading: Pick<Deck, 'id' | 'title'>) => Deck | Promise<Deck>;
}

export const picturesOf = (deck: string): string[] =>
  (pictureFiles[deck] ?? []).map((file) => `${deck}/${file}`);

const pictures = Object.keys(pictureFiles).map((deck): [string, BuiltIn] => [
  deck,
  {
    shelf: 'pictures',
    cover: { picture: `${deck}/${pictureFiles[deck]?.[0] ?? ''}` },
    make: (heading) => pictureDeck(heading, picturesOf(deck)),
  },
]);

const drills = Object.entries(DRILLS).map(([id, { cover, pairs }]): [string, BuiltIn] => [
  id,
  { shelf: 'learning', cover, make: (heading) => makeDeck({ ...heading, pairs: pairs() }) },
]);

const countries: BuiltIn = {
  shelf: 'learning',
  cover: { picture: 'flags/ke.svg' },
  make: (heading) => wordDeck(heading, currentLanguage(), picturesOf('flags'), pictureName),
};

/** A word deck's id is this, and then its language. */
export const WORDS = 'words-';

const words = Object.entries(pictureWords).map(([lang, load]): [string, BuiltIn] => [
  WORDS + lang,
  {
    shelf: 'words',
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

export function languageName(lang: string): string {
  const names = intl('language', (ours) => new Intl.DisplayNames(ours, { type: 'language' }));
  try {
    return names.of(lang) ?? lang;
  } catch {
    return lang; // a deck file may hold a tag that is not well formed
  }
}

/** A deck's title: a built-in one's in today's language, any other's as it was given. */
export function deckTitle({ id, title }: { id: string; title?: string }): string {
  const key = `deck.${id}`;
  const shelf = BUILT_IN.get(id)?.shelf;
  if (!shelf) return title || t('decks.untitled');
  if (shelf === 'words') {
    return t('decks.words', { language: languageName(id.slice(WORDS.length)) });
  }
  return isMessage(key) ? t(key) : id.charAt(0).toUpperCase() + id.slice(1).replace(/[-_]/g, ' ');
}

export async function findDeck(id: string, decks: Decks): Promise<Deck | undefined> {
  return BUILT_IN.get(id)?.make({ id, title: deckTitle({ id }) }) ?? decks.load(id);
}
