import { strToU8, zipSync, type Zippable } from 'fflate';
import * as v from 'valibot';
import { isFailure } from '../common/failure.ts';
import { MAX_DECK_PAIRS } from '../decks/deck.ts';
import { mediaKey } from '../decks/media-key.ts';
import { MEDIA_TYPES, typeWithExtension, type MediaSet } from '../decks/media.ts';
import {
  CARRIER_VERSION,
  CarrierVersion,
  type Collection,
  type Documents,
} from '../storage/documents/collection.ts';
import { DECK } from '../storage/documents/deck.ts';
import { GAME } from '../storage/documents/game.ts';
import { MARKBOOK } from '../storage/documents/homework.ts';
import { PEOPLE } from '../storage/documents/people.ts';
import { PROGRESS } from '../storage/documents/progress.ts';
import { SETTINGS } from '../storage/documents/settings.ts';
import { checkFile, readJson } from './archives/json.ts';
import { folderWith, listZip, unpack, type Files } from './archives/zip.ts';
import type { FileFailure } from './failure.ts';
import { MAX_BACKUP_BYTES } from './limits.ts';
import { kindOf, MANIFEST } from './signature.ts';

// Our own files carry one deck, one game that is handed over, or a backup of everything.

export const FLIPSIDE_EXTENSION = '.flipside';

/** Enough of a manifest to refuse it for its true cause, before it is checked in full. */
const Outline = v.looseObject({ version: CarrierVersion });
const Decks = v.fallback(v.array(v.object({ pairs: v.array(v.unknown()) })), []);

const Manifest = v.object({
  decks: v.array(DECK.schema),
  games: v.array(GAME.schema),
  markbooks: v.exactOptional(v.array(MARKBOOK.schema)),
  people: v.exactOptional(PEOPLE.schema),
  progress: v.exactOptional(v.array(PROGRESS.schema)),
  settings: v.exactOptional(SETTINGS.schema),
});

const MEDIA_PATH = /^media\/([0-9a-f]{64})\.(\w+)$/;

/** A fixed date, so that the same file is always the same bytes. */
const PACKED_ON = '2000-01-01T12:00';

/** A file that could not be opened again is worse than none, so it is refused. */
export function writeFlipsideFile({
  media,
  ...contents
}: Collection): Uint8Array<ArrayBuffer> | FileFailure {
  // People edit decks by hand. Nobody reads games, and thousands must be packed quickly.
  const [indent, level] = contents.games.length > 0 ? ([0, 1] as const) : ([2, 6] as const);
  const manifest = JSON.stringify({ version: CARRIER_VERSION, ...contents }, null, indent);
  const files: Zippable = { [MANIFEST]: [strToU8(manifest), { level }] };
  for (const [key, { type, bytes }] of Object.entries(media)) {
    files[`media/${key}.${MEDIA_TYPES[type]}`] = [new Uint8Array(bytes), { level: 0 }];
  }
  const bytes = zipSync(files, { mtime: PACKED_ON });
  const fits = bytes.length <= MAX_BACKUP_BYTES && !isFailure(listZip(bytes, MAX_BACKUP_BYTES));
  return fits ? bytes : { cause: 'backup-too-large' };
}

export function readFlipsideFile(bytes: Uint8Array): Collection | FileFailure {
  if (bytes.length === 0) return { cause: 'empty' };
  if (bytes.length > MAX_BACKUP_BYTES) return { cause: 'backup-too-large' };
  if (kindOf(bytes) !== 'zip') return { cause: 'not-a-deck' };
  const entries = listZip(bytes, MAX_BACKUP_BYTES);
  if (isFailure(entries)) return entries;
  const folder = folderWith(entries, MANIFEST);
  if (!folder) return { cause: 'not-a-deck' };
  const files = unpack(folder.filter(({ name }) => name === MANIFEST || MEDIA_PATH.test(name)));
  if (isFailure(files)) return files;

  const outline = readJson(files, MANIFEST, Outline);
  if (isFailure(outline)) return outline;
  if (v.parse(Decks, outline.decks).some(({ pairs }) => pairs.length > MAX_DECK_PAIRS)) {
    return { cause: 'too-many-pairs' };
  }
  const contents = checkFile(MANIFEST, Manifest, outline);
  return isFailure(contents) ? contents : withMedia(contents, files);
}

function withMedia(contents: Documents, files: Files): Collection | FileFailure {
  const media: MediaSet = {};
  for (const [name, { buffer: bytes }] of files) {
    const [, key, extension] = MEDIA_PATH.exec(name) ?? [];
    if (!key) continue;
    const type = typeWithExtension(extension);
    if (!type || mediaKey(bytes) !== key) return { cause: 'damaged', detail: name };
    media[key] = { type, bytes };
  }
  return { ...contents, media };
}
