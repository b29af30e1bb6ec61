import * as v from 'valibot';

export const MAX_TEXT = 500;

const Text = v.pipe(v.string(), v.maxLength(MAX_TEXT));

/** The SHA-256, in hex, of a picture or sound that a user brought. */
const MediaKey = v.pipe(v.string(), v.regex(/^[0-9a-f]{64}$/));

/** `deck/file` names built-in art. The shape keeps a key from pointing anywhere else. */
const ArtKey = v.pipe(v.string(), v.maxLength(200), v.regex(/^[^./\\][^/\\]*\/[^./\\][^/\\]*$/));

export const PictureKey = v.union([MediaKey, ArtKey]);

export const isArt = (key: string): boolean => key.includes('/');

/** What one side of a pair shows: any mix of text, a picture and a sound. */
export const Face = v.object({
  text: v.exactOptional(Text),
  picture: v.exactOptional(PictureKey),
  sound: v.exactOptional(MediaKey),
  alt: v.exactOptional(Text), // describes the picture to those who cannot see it
  note: v.exactOptional(Text), // on a pair's first side: shown and spoken when it is found
  lang: v.exactOptional(v.pipe(v.string(), v.regex(/^[a-z]{2,3}(-[a-z\d]{2,8}){0,3}$/i))),
  speak: v.exactOptional(v.boolean()), // the device reads the text aloud
});
export type Face = v.InferOutput<typeof Face>;

const contentsOf = ({ picture, sound, text }: Face) => [picture, sound, text?.trim()];

/** Equal for faces that look and sound the same. */
export const faceKey = (face: Face): string => contentsOf(face).filter(Boolean).join('|');

/** A face of mere spaces is blank too. */
export const isBlank = (face: Face): boolean => !contentsOf(face).some(Boolean);

/** Empty fields are left out, so that a face is plain JSON. */
export const withoutBlanks = (face: Face): Face =>
  Object.fromEntries(Object.entries(face).filter(([, value]) => Boolean(value)));

/** The keys of the pictures and sounds among these faces, sorted, each once. */
export const keysOf = (faces: readonly Face[]): string[] =>
  [...new Set(faces.flatMap(({ picture, sound }) => [picture, sound]))]
    .filter((key) => key !== undefined)
    .sort();

/** Only those that users brought. */
export const mediaOf = (faces: readonly Face[]): string[] =>
  keysOf(faces).filter((key) => !isArt(key));

export const mediaOfCards = (cards: readonly { face: Face }[]): string[] =>
  mediaOf(cards.map(({ face }) => face));
