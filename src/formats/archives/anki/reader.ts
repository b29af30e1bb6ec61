import { isFailure } from '../../../common/failure.ts';
import { at } from '../../../common/list.ts';
import { MAX_DECK_PAIRS } from '../../../decks/deck.ts';
import { gather, label, type FindMedia, type RawPair, type Reader } from '../../reading.ts';
import type { Note } from './collection.ts';
import { decksOf } from './decks.ts';
import { pairNotes } from './notes.ts';

/** How many pairs are shown while the media of the rest are unpacked. */
const FIRST_PAIRS = 30;

/** How long to unpack media before the page gets a turn, in ms. */
const SPELL = 100;

/** Reads one deck of a package. At first that is the outermost one that is not too large. */
export function notesReader(notes: Note[], find: FindMedia): Reader {
  const decks = decksOf(notes);
  const parts = { kind: 'deck', names: decks.map(({ path }) => label(path.join(' › '))) } as const;
  const first = Math.max(
    0,
    decks.findIndex((deck) => deck.notes.length <= MAX_DECK_PAIRS),
  );

  return async ({ part = first, columns }, watcher) => {
    const deck = at(decks, part);
    const { pairs, sides, layout } = pairNotes(deck.notes, columns);

    function read(some: RawPair[]) {
      const reading = gather(some, { title: deck.path.at(-1), sides }, find);
      return isFailure(reading) ? reading : { ...reading, layout: { ...layout, part, parts } };
    }

    const start = read(pairs.slice(0, FIRST_PAIRS));
    if (!watcher || isFailure(start)) return read(pairs);
    for await (const share of unpacking(pairs, find)) {
      if (watcher.signal.aborted) return start;
      watcher.show(start, share);
    }
    return read(pairs);
  };
}

/** Asks for all the media of some pairs. After each spell it pauses, and tells how far it has come. */
async function* unpacking(pairs: readonly RawPair[], find: FindMedia): AsyncGenerator<number> {
  const names = pairs
    .flatMap(({ faces: [front, back] }) => [front.picture, front.sound, back.picture, back.sound])
    .filter((name) => name !== undefined);
  let pause = performance.now() + SPELL;
  for (const [index, name] of names.entries()) {
    find(name);
    if (performance.now() < pause) continue;
    yield index / names.length;
    await new Promise((resume) => setTimeout(resume));
    pause = performance.now() + SPELL;
  }
}
