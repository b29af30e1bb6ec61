import { ensureString } from 'ensure-string';
import type { Fault } from './fault.ts';
import { bytesOf } from './file.ts';
import { MAX_FILE_BYTES } from './limits.ts';
import { readText } from './lists/text.ts';
import { label, type Choices, type Reading } from './reading.ts';
import { kindOf } from './signature.ts';

export type { Choices, Layout, Reading, Skipped } from './reading.ts';
export { readText };

/** Reads a deck from a file of any supported kind. Its name serves only as a title. */
export async function readFile(file: File, choices: Choices = {}): Promise<Reading | Fault> {
  if (file.size > MAX_FILE_BYTES) return { cause: 'file-too-large' };
  const bytes = await bytesOf(file);
  const reading = 'cause' in bytes ? bytes : await readBytes(bytes, choices);
  if ('cause' in reading || reading.deck.title || reading.deck.id) return reading;
  return { ...reading, deck: { ...reading.deck, title: label(file.name.replace(/\.\w+$/, '')) } };
}

async function readBytes(bytes: Uint8Array, choices: Choices): Promise<Reading | Fault> {
  const kind = kindOf(bytes);
  if (kind === 'text') return readText(ensureString(bytes), choices);
  if (kind !== 'zip') return { cause: kind };
  const { readArchive } = await import('./archives/archive.ts');
  return readArchive(bytes, choices);
}
