import * as v from 'valibot';

/** The kinds of picture and sound that a deck may hold. None of them can carry script. */
export const MEDIA_TYPES = {
  'image/png': 'png',
  'image/jpeg': 'jpg',
  'image/gif': 'gif',
  'image/webp': 'webp',
  'image/avif': 'avif',
  'audio/mpeg': 'mp3',
  'audio/mp4': 'm4a',
  'audio/ogg': 'ogg',
  'audio/wav': 'wav',
  'audio/webm': 'webm',
  'audio/flac': 'flac',
} as const;
export type MediaType = keyof typeof MEDIA_TYPES;

const TYPES = Object.keys(MEDIA_TYPES) as MediaType[];

export const typeWithExtension = (extension: string | undefined): MediaType | undefined =>
  TYPES.find((type) => MEDIA_TYPES[type] === extension);

/** A picture or sound. It is stored once, under the hash of its bytes. */
export const Media = v.object({
  type: v.picklist(TYPES),
  bytes: v.instance(ArrayBuffer),
});
export type Media = v.InferOutput<typeof Media>;

/** Media by key. */
export type MediaSet = Record<string, Media>;

/** The keys of the picture library begin with this. Its pictures lie in scripts, not in files. */
export const LIBRARY = 'noto/';

export const libraryKey = (name: string): string => `${LIBRARY}${name}.svg`;

/** A square within a picture. */
export interface Crop {
  zoom: number; // how many of it fit along the picture's shorter side
  x: number; // from 0 at the left edge to 1 at the right
  y: number;
}
