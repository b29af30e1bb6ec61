import { isFailure } from '../common/failure.ts';
import { at } from '../common/list.ts';
import type { FileFailure } from './failure.ts';
import { bytesOf } from './file.ts';
import { label, type Choices, type Reader, type Reading, type Watcher } from './reading.ts';
import { kindOf } from './signature.ts';

export { readText } from './lists/text.ts';
export type { Choices, Layout, Reading, Skipped } from './reading.ts';

/** A file is unpacked once, however often its reading is corrected. */
const readers = new WeakMap<File, Promise<Reader | FileFailure>>();

/** Reads a deck from a file of any supported kind. Its name serves only as a title. */
export async function readFile(
  file: File,
  choices: Choices = {},
  watcher?: Watcher,
): Promise<Reading | FileFailure> {
  const opening = readers.get(file) ?? open(file);
  readers.set(file, opening);
  const reader = await opening;
  const reading = isFailure(reader) ? reader : await reader(choices, watcher);
  if (isFailure(reading) || reading.deck.title || reading.deck.id) return reading;
  return { ...reading, deck: { ...reading.deck, title: titleOf(file, reading) } };
}

/** The detector of encodings is slow to start, so it is started while a file is being picked. */
export const expectFile = () => readFile(new File(['é'], ''));

async function open(file: File): Promise<Reader | FileFailure> {
  const bytes = await bytesOf(file);
  if (isFailure(bytes)) return bytes;
  const kind = kindOf(bytes);
  if (kind === 'text') return (await import('./lists/text-file.ts')).openTextFile(bytes);
  if (kind === 'zip') return (await import('./archives/archive.ts')).openArchive(bytes);
  return { cause: kind };
}

/** Each sheet of a workbook may become a deck, so their titles differ. */
function titleOf({ name }: File, { layout }: Reading): string {
  const stem = name.replace(/\.\w+$/, '');
  const { part = 0, parts } = layout ?? {};
  return label(parts && parts.names.length > 1 ? `${stem} – ${at(parts.names, part)}` : stem);
}
