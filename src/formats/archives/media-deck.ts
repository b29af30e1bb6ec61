import type { Deck } from '../../decks/deck.ts';
import { mediaKey } from '../../decks/media-key.ts';
import type { Face } from '../../game/face.ts';
import type { FileFailure } from '../failure.ts';
import { gather, type FindMedia, type RawPair } from '../gather.ts';
import type { Reading } from '../reading.ts';
import { mediaTypeOf } from '../signature.ts';
import type { Files } from './zip.ts';

/** A face as another game gives it: its picture and sound are paths in the archive. */
export type LooseFace = Face;

/** A file as a picture or sound that a deck may hold, if it is one. */
export function asMedia(bytes: Uint8Array<ArrayBuffer>): ReturnType<FindMedia> {
  const type = mediaTypeOf(bytes);
  return type && { key: mediaKey(bytes.buffer), media: { type, bytes: bytes.buffer } };
}

/** Makes a deck of loose faces. A path leads to a file of the archive, or nowhere. */
export function mediaDeck(
  files: Files,
  pairs: readonly [LooseFace, LooseFace][],
  fields: Partial<Deck>,
): Reading | FileFailure {
  const byPath = new Map([...files].map(([path, bytes]) => [path.normalize(), asMedia(bytes)]));
  const rawPairs = pairs.map((faces, index): RawPair => ({
    line: index + 1,
    text: faces.map(nameOf).join(' – '),
    faces,
  }));
  return gather(rawPairs, fields, (path) => byPath.get(path.normalize()));
}

const nameOf = ({ text, picture, sound }: LooseFace): string => text || picture || sound || '';
