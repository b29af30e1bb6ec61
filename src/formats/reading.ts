import { isFailure } from '../common/failure.ts';
import { MAX_LABEL } from '../common/schemas.ts';
import type { Deck } from '../decks/deck.ts';
import type { MediaSet } from '../decks/media.ts';
import type { FileFailure } from './failure.ts';

/** What can be corrected about a reading. Each source has only the choices that apply to it. */
export interface Choices {
  encoding?: string;
  part?: number; // a workbook's sheet, or an Anki package's deck
  separator?: string; // empty for a list of one column
  header?: boolean;
  html?: boolean;
  columns?: [number, number]; // from 0; the same one twice gives identical pairs
}

/** How rows were understood: the choices that were made, and what they were made from. */
export interface Layout extends Choices {
  columns: [number, number];
  names: string[]; // a label or a sample for each column
  unused: number[]; // columns that hold words, but are in no pair
  parts?: { kind: 'sheet' | 'deck'; names: string[] };
  raw: string[]; // the first rows, as they stand in the source
  doubtful: boolean; // another reading is nearly as likely
}

export interface Skipped {
  line: number; // from 1; in a file without lines, the pair's number
  text: string;
  reason:
    | 'title'
    | 'one-side'
    | 'unclear'
    | 'too-long'
    | 'missing-media'
    | 'duplicate'
    | 'open-quote'
    | 'hidden'
    | 'error';
}

export interface Reading {
  deck: Deck;
  media: MediaSet;
  skipped: Skipped[];
  absent: string[]; // pictures and sounds that pairs in the deck name, but have to do without
  layout: Layout | null;
}

/** Someone who waits for a reading that takes a while, and may lose interest. */
export interface Watcher {
  signal: AbortSignal;
  /** Gets a reading of the first pairs alone, and the share of the work that is done. */
  show: (start: Reading, share: number) => void;
}

/** A file that has been opened, and can be read in one way after another. */
export type Reader = (
  choices: Choices,
  watcher?: Watcher,
) => Reading | FileFailure | Promise<Reading | FileFailure>;

/** Cuts a text down to what a title or a quoted row may hold. */
export const label = (text: string): string => text.trim().slice(0, MAX_LABEL);

/** Adds to the layout of a reading, if there is one. */
export function withLayout(
  reading: Reading | FileFailure,
  fields: Partial<Layout>,
): Reading | FileFailure {
  if (isFailure(reading) || !reading.layout) return reading;
  const doubtful = reading.layout.doubtful || fields.doubtful === true;
  return { ...reading, layout: { ...reading.layout, ...fields, doubtful } };
}
