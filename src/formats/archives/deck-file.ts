import { isFailure } from '../../common/failure.ts';
import type { Pair } from '../../decks/deck.ts';
import { mediaOf } from '../../game/face.ts';
import type { FileFailure } from '../failure.ts';
import { readFlipsideFile } from '../flipside-file.ts';
import { label, type Reading, type Skipped } from '../reading.ts';

/** A file that holds one deck and nothing else. Its ids are kept, and so is unfinished work. */
export function readDeckFile(bytes: Uint8Array): Reading | FileFailure {
  const file = readFlipsideFile(bytes);
  if (isFailure(file)) return file;
  const { decks, games, media } = file;
  if ('settings' in file || decks.length + games.length > 1) return { cause: 'backup-file' };
  const [deck] = decks;
  if (!deck) return { cause: games.length > 0 ? 'game-file' : 'no-pairs' };

  const pairs: Pair[] = [];
  const skipped: Skipped[] = [];
  for (const [index, { id, faces }] of deck.pairs.entries()) {
    if (mediaOf(faces).every((key) => key in media)) {
      pairs.push({ id, faces });
    } else {
      const text = faces.flatMap((face) => face.text ?? face.alt ?? []).join(' – ');
      skipped.push({ line: index + 1, text: label(text), reason: 'missing-media' });
    }
  }
  return { deck: { ...deck, pairs }, media, skipped, absent: [], layout: null };
}
