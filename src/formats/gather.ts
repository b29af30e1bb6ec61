import { makeDeck, MAX_DECK_PAIRS, type Deck, type Pair } from '../decks/deck.ts';
import type { Media, MediaSet } from '../decks/media.ts';
import { faceKey, isBlank, MAX_TEXT, withoutBlanks, type Face } from '../game/face.ts';
import type { FileFailure } from './failure.ts';
import { MAX_ROWS } from './limits.ts';
import { label, type Reading, type Skipped } from './reading.ts';

/** A pair as its source gives it, before it is judged. */
export interface RawPair {
  line: number;
  text: string;
  faces: [Face, Face]; // their pictures and sounds go by the source's names
  spare?: string[]; // more pictures and sounds than two faces hold
  flaw?: Skipped['reason'];
}

/** Finds a picture or sound by the name that its source has for it. */
export type FindMedia = (name: string) => { key: string; media: Media } | undefined;

const SLOTS = [
  ['picture', 'image/'],
  ['sound', 'audio/'],
] as const;

/** Sorts raw pairs into the pairs of a deck and the rows that are left out. */
export function gather(
  rawPairs: readonly RawPair[],
  fields: Partial<Deck> = {},
  find?: FindMedia,
): Reading | FileFailure {
  if (rawPairs.length === 0) return { cause: 'no-pairs' };
  if (rawPairs.length > MAX_ROWS) return { cause: 'too-many-pairs' };

  const pairs: Pair[] = [];
  const skipped: Skipped[] = [];
  const media: MediaSet = {};
  const absent = new Set<string>();
  const seen = new Set<string>();
  for (const { line, text, faces: named, spare = [], flaw } of rawPairs) {
    const { faces, found, lacking } = withMedia(named, find);
    const key = faces.map(faceKey).join('\0');
    const reason = flaw ?? flawOf(faces, lacking) ?? (seen.has(key) ? 'duplicate' : undefined);
    if (reason) {
      skipped.push({ line, text: label(text), reason });
      continue;
    }
    seen.add(key);
    pairs.push({ id: pairs.length.toString(36), faces });
    for (const file of found) media[file.key] = file.media;
    for (const name of [...lacking, ...spare]) absent.add(label(name));
  }
  if (pairs.length > MAX_DECK_PAIRS) return { cause: 'too-many-pairs' };

  const deck = makeDeck({ ...fields, id: '', title: label(fields.title ?? ''), pairs });
  return { deck, media, skipped, absent: [...absent], layout: null };
}

/** Puts keys in the place of names. A name leads to a file of the right kind, or nowhere. */
function withMedia([front, back]: RawPair['faces'], find?: FindMedia) {
  const found: { key: string; media: Media }[] = [];
  const lacking: string[] = [];

  function resolve(named: Face): Face {
    const face = { ...named };
    for (const [slot, family] of SLOTS) {
      const name = named[slot];
      if (!name) continue;
      const file = find?.(name);
      const fits = file?.media.type.startsWith(family) === true;
      face[slot] = fits ? file.key : undefined;
      if (fits) found.push(file);
      else lacking.push(name);
    }
    return Object.values(face).every(Boolean) ? face : withoutBlanks(face);
  }

  const faces: Pair['faces'] = [resolve(front), resolve(back)];
  return { faces, found, lacking };
}

function flawOf(faces: Pair['faces'], lacking: string[]): Skipped['reason'] | undefined {
  if (faces.some(isBlank)) return lacking.length > 0 ? 'missing-media' : 'one-side';
  return faces.some(({ text = '' }) => text.length > MAX_TEXT) ? 'too-long' : undefined;
}
