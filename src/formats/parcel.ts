import { strToU8, zipSync, type Zippable } from 'fflate';
import * as v from 'valibot';
import { MAX_DECK_PAIRS, OwnDeck, type Deck } from '../decks/deck.ts';
import { mediaKey } from '../decks/media-key.ts';
import { MEDIA_TYPES, typeWithExtension, type MediaSet } from '../decks/media.ts';
import { SoundState } from '../game/replay.ts';
import { FORMAT_VERSION, type State } from '../game/state.ts';
import { readJson } from './archives/json.ts';
import { folderWith, listZip, unpack, type Files } from './archives/zip.ts';
import type { Fault } from './fault.ts';
import { MAX_BACKUP_BYTES } from './limits.ts';
import { kindOf } from './signature.ts';

export const PARCEL_EXTENSION = '.flipside';
export const MANIFEST = 'flipside.json';

/** What our own files carry: one deck, one game that is handed over, or a backup of everything. */
export interface Parcel {
  decks: Deck[];
  games: State[];
  media: MediaSet;
  settings?: unknown;
}

/** Enough of a manifest to refuse it for its true cause, before it is checked in full. */
const Outline = v.object({
  version: v.number(),
  decks: v.fallback(v.array(v.object({ pairs: v.array(v.unknown()) })), []),
});

const Manifest = v.object({
  decks: v.array(OwnDeck),
  games: v.array(SoundState),
  settings: v.exactOptional(v.unknown()),
});

const MEDIA_PATH = /^media\/([0-9a-f]{64})\.(\w+)$/;

/** A fixed date, so that the same parcel is always the same bytes. */
const PACKED_ON = '2000-01-01T12:00';

export function writeParcel({ media, ...contents }: Parcel): Uint8Array<ArrayBuffer> {
  // People edit decks by hand. Games travel in links and QR codes, where every byte counts.
  const indent = contents.games.length > 0 ? 0 : 2;
  const manifest = JSON.stringify({ version: FORMAT_VERSION, ...contents }, null, indent);
  const files: Zippable = { [MANIFEST]: strToU8(manifest) };
  for (const [key, { type, bytes }] of Object.entries(media)) {
    files[`media/${key}.${MEDIA_TYPES[type]}`] = [new Uint8Array(bytes), { level: 0 }];
  }
  return zipSync(files, { mtime: PACKED_ON });
}

export function readParcel(bytes: Uint8Array): Parcel | Fault {
  if (bytes.length === 0) return { cause: 'empty' };
  if (bytes.length > MAX_BACKUP_BYTES) return { cause: 'backup-too-large' };
  if (kindOf(bytes) !== 'zip') return { cause: 'not-a-deck' };
  const entries = listZip(bytes, MAX_BACKUP_BYTES);
  if ('cause' in entries) return entries;
  const folder = folderWith(entries, MANIFEST);
  if (!folder) return { cause: 'not-a-deck' };
  const files = unpack(folder.filter(({ name }) => name === MANIFEST || MEDIA_PATH.test(name)));
  if ('cause' in files) return files;

  const outline = readJson(files, MANIFEST, Outline);
  if ('cause' in outline) return outline;
  if (outline.version > FORMAT_VERSION) return { cause: 'newer-version' };
  if (outline.decks.some(({ pairs }) => pairs.length > MAX_DECK_PAIRS)) {
    return { cause: 'too-many-pairs' };
  }
  const contents = readJson(files, MANIFEST, Manifest);
  return 'cause' in contents ? contents : withMedia(contents, files);
}

function withMedia(contents: Omit<Parcel, 'media'>, files: Files): Parcel | Fault {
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
