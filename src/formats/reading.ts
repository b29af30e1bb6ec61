import { makeDeck, MAX_DECK_PAIRS, type Deck, type Pair } from '../decks/deck.ts';
import type { MediaSet } from '../decks/media.ts';
import { faceKey, MAX_TEXT, type Face } from '../game/face.ts';
import { MAX_LABEL } from '../game/state.ts';
import type { FileFailure } from './failure.ts';
import { MAX_ROWS } from './limits.ts';

/** How a list or sheet was understood. */
export interface Layout {
  separator: string | null; // null for a sheet, empty for a list of one column
  header: boolean;
  columns: [number, number]; // from 0; the same one twice gives identical pairs
  names: string[]; // a label or a sample for each column
}

/** Corrections to a layout. */
export type Choices = Partial<Pick<Layout, 'separator' | 'header' | 'columns'>>;

export interface Skipped {
  line: number; // from 1; in a file without lines, the pair's number
  text: string;
  reason: 'title' | 'one-side' | 'too-long' | 'missing-media' | 'duplicate' | 'open-quote';
}

export interface Reading {
  deck: Deck;
  media: MediaSet;
  skipped: Skipped[];
  absent: string[]; // pictures and sounds that pairs in the deck name, but have to do without
  layout: Layout | null;
}

/** A pair as its source gives it, before it is judged. */
export interface RawPair {
  line: number;
  text: string;
  faces: [Face, Face];
  absent: string[];
  flaw?: Skipped['reason'];
}

/** Cuts a text down to what a title or a quoted row may hold. */
export const label = (text: string): string => text.trim().slice(0, MAX_LABEL);

/** Sorts rawPairs into the pairs of a deck and the rows that are left out. */
export function gather(
  rawPairs: readonly RawPair[],
  fields: Partial<Deck> = {},
): Reading | FileFailure {
  if (rawPairs.length === 0) return { cause: 'no-pairs' };
  if (rawPairs.length > MAX_ROWS) return { cause: 'too-many-pairs' };

  const pairs: Pair[] = [];
  const skipped: Skipped[] = [];
  const absent = new Set<string>();
  const seen = new Set<string>();
  for (const rawPair of rawPairs) {
    const { line, text, faces } = rawPair;
    const key = faces.map(faceKey).join('\0');
    const reason = flawOf(rawPair) ?? (seen.has(key) ? 'duplicate' : undefined);
    if (reason) {
      skipped.push({ line, text: label(text), reason });
      continue;
    }
    seen.add(key);
    pairs.push({ id: pairs.length.toString(36), faces });
    for (const name of rawPair.absent) absent.add(label(name));
  }
  if (pairs.length > MAX_DECK_PAIRS) return { cause: 'too-many-pairs' };

  const deck = makeDeck({ ...fields, id: '', title: label(fields.title ?? ''), pairs });
  return { deck, media: {}, skipped, absent: [...absent], layout: null };
}

function flawOf({ faces, absent, flaw }: RawPair): Skipped['reason'] | undefined {
  if (flaw) return flaw;
  if (!faces.every(faceKey)) return absent.length > 0 ? 'missing-media' : 'one-side';
  return faces.some(({ text = '' }) => text.length > MAX_TEXT) ? 'too-long' : undefined;
}
