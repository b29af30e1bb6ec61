import type { Face } from '../game/face.ts';
import { makeDeck, type Deck, type Pair } from './deck.ts';

export const pair = (id: string, front: Face, back: Face): Pair => ({ id, faces: [front, back] });

/** A picture's file name without its folder and ending: `fox` for `animals/fox.svg`. */
export const stemOf = (picture: string): string => picture.replace(/^.*\/|\.\w+$/g, '');

/** The keys of a deck's pictures, given the files in each folder. */
export const artKeys = (deck: string, files: Record<string, string[]>): string[] =>
  (files[deck] ?? []).map((file) => `${deck}/${file}`);

export type Heading = Pick<Deck, 'id' | 'title'>;

/** Which word deck. */
export interface Words {
  lang: string;
  topic: string; // blank for all of them
}

/** What the id of a word deck begins with. */
export const WORDS = 'words-';

export const wordsId = ({ lang, topic }: Words): string => WORDS + lang + (topic && `-${topic}`);

export const pictureDeck = (heading: Heading, pictures: string[]): Deck =>
  makeDeck({
    ...heading,
    pairs: pictures.map((picture) => pair(stemOf(picture), { picture }, { picture })),
  });
