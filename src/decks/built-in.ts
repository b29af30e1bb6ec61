import type { Face } from '../game/face.ts';
import { makeDeck, type Deck, type Pair } from './deck.ts';

export const pair = (id: string, front: Face, back: Face): Pair => ({ id, faces: [front, back] });

/** A picture's file name without its folder and ending: `fox` for `animals/fox.svg`. */
export const stemOf = (picture: string): string => picture.replace(/^.*\/|\.\w+$/g, '');

export type Heading = Pick<Deck, 'id' | 'title'>;

/** Which word deck. */
export interface Words {
  lang: string;
  topic: string; // blank for all of them
}

export const pictureDeck = (heading: Heading, pictures: string[]): Deck =>
  makeDeck({
    ...heading,
    pairs: pictures.map((picture) => pair(stemOf(picture), { picture }, { picture })),
  });
