import { isFailure } from '../../../common/failure.ts';
import type { FileFailure } from '../../failure.ts';
import { MAX_ROWS, MAX_UNPACKED_BYTES } from '../../limits.ts';
import type { Reader } from '../../reading.ts';
import { unpackEntry, type ZipEntry } from '../zip.ts';
import { readNotes } from './collection.ts';
import { listInJson, listInProtobuf, mediaFinder } from './media.ts';
import { notesReader } from './reader.ts';
import { fromZstd } from './zstd.ts';

/** Newest first. An older database beside a newer one holds only a plea to update Anki. */
const FORMS = [
  { database: 'collection.anki21b', zstd: true },
  { database: 'collection.anki21', zstd: false },
  { database: 'collection.anki2', zstd: false },
];

/** Opens an `.apkg` or `.colpkg` file. */
export async function openPackage(all: readonly ZipEntry[]): Promise<Reader | FileFailure> {
  const entries = new Map(all.map((entry) => [entry.name, entry]));
  const form = FORMS.find(({ database }) => entries.has(database));
  if (!form) return { cause: 'not-a-deck' };
  const { database, zstd } = form;

  const notes = await itemsIn(entries.get(database), zstd, readNotes);
  if (isFailure(notes)) return notes;
  if (notes.length === 0) return { cause: 'no-pairs' };
  if (notes.length > MAX_ROWS) return { cause: 'too-many-pairs' };

  const media = await itemsIn(entries.get('media'), zstd, zstd ? listInProtobuf : listInJson);
  if (isFailure(media)) return media;
  const unpacked = media.reduce((sum, { size = 0 }) => sum + size, 0);
  if (unpacked > MAX_UNPACKED_BYTES) return { cause: 'unpacks-too-large' };

  return notesReader(notes, mediaFinder(media, entries));
}

/** What one of a package's own files lists. A file that is not there lists nothing. */
async function itemsIn<Item>(
  entry: ZipEntry | undefined,
  zstd: boolean,
  read: (bytes: Uint8Array) => Item[] | Promise<Item[]>,
): Promise<Item[] | FileFailure> {
  if (!entry) return [];
  const packed = unpackEntry(entry);
  const bytes = zstd && !isFailure(packed) ? fromZstd(packed) : packed;
  if (isFailure(bytes)) return { ...bytes, detail: entry.name };
  try {
    return await read(bytes);
  } catch {
    return { cause: 'damaged', detail: entry.name };
  }
}
