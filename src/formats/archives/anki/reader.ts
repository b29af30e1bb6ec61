import { isFailure } from '../../../common/failure.ts';
import { at } from '../../../common/list.ts';
import { MAX_DECK_PAIRS } from '../../../decks/deck.ts';
import type { FileFailure } from '../../failure.ts';
import { gather, type FindMedia, type RawPair } from '../../gather.ts';
import { label, type Reader, type Reading, type Watcher } from '../../reading.ts';
import type { Note } from './collection.ts';
import { decksOf } from './decks.ts';
import { pairNotes } from './notes.ts';

/** How many pairs are shown while the rest are read. */
const FIRST_PAIRS = 30;

/** So many notes take long enough to read that the first are shown ahead. */
const MANY_NOTES = 2000;

/** How long to unpack media at a time, and how long the page then gets to draw, in ms. */
const SPELL = 150;
const FRAME = 20;

/** Reads one deck of a package. At first that is the outermost one that is not too large. */
export function notesReader(all: Note[], find: FindMedia): Reader {
  const decks = decksOf(all);
  const parts = { kind: 'deck', names: decks.map(({ path }) => label(path.join(' › '))) } as const;
  const fitting = decks.findIndex(({ notes }) => notes.length <= MAX_DECK_PAIRS);

  return async ({ part = Math.max(0, fitting), columns }, watcher) => {
    const { path, notes } = at(decks, part);

    function read({ pairs, sides, layout }: ReturnType<typeof pairNotes>, count = Infinity) {
      const reading = gather(pairs.slice(0, count), { title: path.at(-1), sides }, find);
      return isFailure(reading) ? reading : { ...reading, layout: { ...layout, part, parts } };
    }

    if (watcher && notes.length >= MANY_NOTES) {
      await pause(watcher, read(pairNotes(notes.slice(0, FIRST_PAIRS), columns)), 0);
    }
    const paired = pairNotes(notes, columns);
    if (!watcher) return read(paired);
    const start = read(paired, FIRST_PAIRS);
    for (const share of unpacking(paired.pairs, find)) {
      await pause(watcher, start, share);
      if (watcher.signal.aborted) return start;
    }
    return read(paired);
  };
}

/** Shows how far a reading has come, and gives the page a turn to draw that. */
function pause({ signal, show }: Watcher, start: Reading | FileFailure, share: number) {
  if (!signal.aborted && !isFailure(start)) show(start, share);
  return new Promise((resume) => setTimeout(resume, FRAME));
}

/** Asks for all the media of some pairs. After each spell it tells the share that is done. */
function* unpacking(pairs: readonly RawPair[], find: FindMedia): Generator<number> {
  const names = pairs
    .flatMap(({ faces: [front, back] }) => [front.picture, front.sound, back.picture, back.sound])
    .filter((name) => name !== undefined);
  let due = performance.now() + SPELL;
  for (const [index, name] of names.entries()) {
    find(name);
    if (performance.now() < due) continue;
    yield index / names.length;
    due = performance.now() + SPELL;
  }
}
