import { isFailure } from '../../common/failure.ts';
import { facesOf, type Deck } from '../../decks/deck.ts';
import { mediaKey } from '../../decks/media-key.ts';
import type { Media } from '../../decks/media.ts';
import { mediaOf, withoutBlanks, type Face } from '../../game/face.ts';
import type { FileFailure } from '../failure.ts';
import { gather, type RawPair, type Reading } from '../reading.ts';
import { mediaTypeOf } from '../signature.ts';
import type { Files } from './zip.ts';

/** A face as another game gives it: its picture and sound are paths in the archive. */
export type LooseFace = Face;

const SLOTS = [
  ['picture', 'image/'],
  ['sound', 'audio/'],
] as const;

/** Makes a deck of loose faces. A path leads to a file of the archive, or nowhere. */
export function mediaDeck(
  files: Files,
  pairs: readonly (readonly [LooseFace, LooseFace])[],
  fields: Partial<Deck>,
): Reading | FileFailure {
  const byPath = new Map<string, { key: string; media: Media }>();
  for (const [path, bytes] of files) {
    const type = mediaTypeOf(bytes);
    if (!type) continue;
    const media = { type, bytes: bytes.buffer };
    byPath.set(path.normalize(), { key: mediaKey(media.bytes), media });
  }

  function resolve(loose: LooseFace, absent: string[]): Face {
    const face = { ...loose };
    for (const [slot, family] of SLOTS) {
      const path = loose[slot];
      if (!path) continue;
      const found = byPath.get(path.normalize());
      face[slot] = found?.media.type.startsWith(family) ? found.key : undefined;
      if (!face[slot]) absent.push(path);
    }
    return withoutBlanks(face);
  }

  const rawPairs = pairs.map(([front, back], index): RawPair => {
    const absent: string[] = [];
    const faces: RawPair['faces'] = [resolve(front, absent), resolve(back, absent)];
    return { line: index + 1, text: `${nameOf(front)} – ${nameOf(back)}`, faces, absent };
  });
  const reading = gather(rawPairs, fields);
  if (isFailure(reading)) return reading;

  const used = new Set(mediaOf(facesOf(reading.deck)));
  const kept = [...byPath.values()].filter(({ key }) => used.has(key));
  return { ...reading, media: Object.fromEntries(kept.map(({ key, media }) => [key, media])) };
}

const nameOf = ({ text, picture, sound }: LooseFace): string => text || picture || sound || '';
