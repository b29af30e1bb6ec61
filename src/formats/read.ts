import { ensureString } from 'ensure-string';
import { isFailure } from '../common/failure.ts';
import type { FileFailure } from './failure.ts';
import { bytesOf } from './file.ts';
import { readText } from './lists/text.ts';
import { label, type Choices, type Reading } from './reading.ts';
import { kindOf } from './signature.ts';

export type { Choices, Layout, Reading, Skipped } from './reading.ts';
export { readText };

/** Reads a deck from a file of any supported kind. Its name serves only as a title. */
export async function readFile(file: File, choices: Choices = {}): Promise<Reading | FileFailure> {
  const bytes = await bytesOf(file);
  const reading = isFailure(bytes) ? bytes : await readBytes(bytes, choices);
  if (isFailure(reading) || reading.deck.title || reading.deck.id) return reading;
  return { ...reading, deck: { ...reading.deck, title: label(file.name.replace(/\.\w+$/, '')) } };
}

async function readBytes(bytes: Uint8Array, choices: Choices): Promise<Reading | FileFailure> {
  const kind = kindOf(bytes);
  if (kind === 'text') return readText(ensureString(bytes), choices);
  if (kind !== 'zip') return { cause: kind };
  const { readArchive } = await import('./archives/archive.ts');
  return readArchive(bytes, choices);
}
