import { uint8ArrayToHex } from 'uint8array-extras';
import type { MediaType } from '../decks/media.ts';

/** What files begin with, in hex. Each is long enough that no word list begins the same way. */
const MEDIA: [MediaType, RegExp][] = [
  ['image/png', /^89504e47/],
  ['image/jpeg', /^ffd8ff/],
  ['image/gif', /^474946383[79]61/],
  ['image/webp', /^52494646.{8}57454250/],
  ['image/avif', /^0000.{4}66747970617669/],
  ['audio/mpeg', /^(4944330[234]|fff[23ab]|ffe[23])/],
  ['audio/mp4', /^0000.{4}66747970(4d3441|6d7034|69736f|64617368|336770)/],
  ['audio/ogg', /^4f67675300/],
  ['audio/wav', /^52494646.{8}57415645/],
  ['audio/webm', /^1a45dfa3/],
  ['audio/flac', /^664c6143[08]0/],
];

const OTHERS = [
  ['zip', /^504b0[35]/],
  ['other-spreadsheet', /^d0cf11e0/], // any Office file from before 2007, or a locked one
  ['document', /^(255044462d|7b5c727466)/], // PDF, RTF
  ['media-file', /^0000.{4}66747970/], // HEIC photos and videos
] as const;

function lookUp<Kind>(table: readonly (readonly [Kind, RegExp])[], bytes: Uint8Array) {
  const head = uint8ArrayToHex(bytes.subarray(0, 12));
  return table.find(([, start]) => start.test(head))?.[0];
}

/** The type of a picture or sound that a deck may hold, whatever its name claims. */
export const mediaTypeOf = (bytes: Uint8Array): MediaType | undefined => lookUp(MEDIA, bytes);

/** The file that makes a ZIP one of ours. We write it first. */
export const MANIFEST = 'flipside.json';

const FIRST_NAME = 30; // where a ZIP has the name of its first entry

/** Whether Flipside wrote a file, by its first bytes. */
export const isOurs = (head: Uint8Array): boolean =>
  kindOf(head) === 'zip' &&
  new TextDecoder().decode(head.subarray(FIRST_NAME, FIRST_NAME + MANIFEST.length)) === MANIFEST;

/** What a file is, by its first bytes. */
export const kindOf = (bytes: Uint8Array) =>
  mediaTypeOf(bytes) ? 'media-file' : (lookUp(OTHERS, bytes) ?? 'text');
