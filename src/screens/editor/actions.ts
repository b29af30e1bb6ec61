import {
  movePair,
  pairOf,
  removePair,
  setPicture,
  swapPictures,
  type Edit,
} from '../../decks/editing.ts';
import { ignore, type Actions } from '../../ui/input/actions.ts';

export type Zone = 'library' | 'face' | 'pair' | 'bin';

export interface Intents {
  edit: (change: Edit) => void;
  art: (index: number) => string;
  openFace: (face: number) => void;
}

export function editorActions({ edit, art, openFace }: Intents): Actions<Zone> {
  const place = (index: number, face: number) => setPicture(face, { picture: art(index) });
  return {
    library: {
      library: ignore,
      face: (index, face) => edit(place(index, face)),
      pair: (index, pair) =>
        edit((deck) => place(index, 2 * pair)(place(index, 2 * pair + 1)(deck))),
      bin: ignore,
    },
    face: {
      library: ignore,
      face: (from, to) => (from === to ? openFace(to) : edit(swapPictures(from, to))),
      pair: ignore,
      bin: (face) => edit(setPicture(face, {})),
    },
    pair: {
      library: ignore,
      face: (pair, face) => edit(movePair(pair, pairOf(face))),
      pair: (from, to) => edit(movePair(from, to)),
      bin: (pair) => edit(removePair(pair)),
    },
    bin: { library: ignore, face: ignore, pair: ignore, bin: ignore },
  };
}
