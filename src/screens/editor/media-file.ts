import { mediaKey } from '../../decks/media-key.ts';
import { MEDIA_TYPES, type Media } from '../../decks/media.ts';
import type { Device } from '../../device/device.ts';
import { mediaTypeOf } from '../../formats/signature.ts';
import type { Face } from '../../game/face.ts';
import type { Draft } from './draft.ts';

const MAX_SOUND_BYTES = 5_000_000;
const MAX_PHOTO_BYTES = 200_000_000;

/** What a file picker accepts as a sound. iOS offers none unless their endings are listed. */
export const SOUND_FILES = [
  'audio/*',
  ...Object.entries(MEDIA_TYPES).flatMap(([type, ending]) =>
    type.startsWith('audio/') ? `.${ending}` : [],
  ),
].join();

/** The files that pictures were made from in this page, so that a crop of one is sharp. */
export const originals = new Map<string, Blob>();

async function mediaFrom(file: Blob, { shrink }: Device): Promise<Media | undefined> {
  if (file.size > MAX_PHOTO_BYTES) return undefined;
  const type = mediaTypeOf(new Uint8Array(await file.slice(0, 64).arrayBuffer()));
  if (!type?.startsWith('audio/') || file.type.startsWith('image/')) return shrink(file);
  return file.size > MAX_SOUND_BYTES ? undefined : { type, bytes: await file.arrayBuffer() };
}

/** Stores a picture or sound, and answers with the fields of a face that has it. */
export async function faceWith(media: Media, draft: Draft): Promise<Face> {
  const key = mediaKey(media.bytes);
  await draft.addMedia({ [key]: media });
  return media.type.startsWith('audio/') ? { sound: key } : { picture: key };
}

/** The same for a file. Nothing if it is neither, or too large. */
export async function faceFrom(
  file: Blob,
  draft: Draft,
  device: Device,
): Promise<Face | undefined> {
  const media = await mediaFrom(file, device).catch(() => undefined);
  const face = media && (await faceWith(media, draft));
  if (face?.picture) originals.set(face.picture, file);
  return face;
}
