import { mediaKey } from '../../decks/media-key.ts';
import type { Media } from '../../decks/media.ts';
import type { Device } from '../../device/device.ts';
import { mediaTypeOf } from '../../formats/signature.ts';
import type { Face } from '../../game/face.ts';
import type { Draft } from './draft.ts';

const MAX_SOUND_BYTES = 5_000_000;
const MAX_PHOTO_BYTES = 200_000_000;

async function mediaFrom(file: Blob, { shrink }: Device): Promise<Media | undefined> {
  if (file.size > MAX_PHOTO_BYTES) return undefined;
  const type = mediaTypeOf(new Uint8Array(await file.slice(0, 64).arrayBuffer()));
  if (!type?.startsWith('audio/') || file.type.startsWith('image/')) return shrink(file);
  return file.size > MAX_SOUND_BYTES ? undefined : { type, bytes: await file.arrayBuffer() };
}

/** Takes in a picture or sound, as the fields of a face. Nothing if it is neither, or too large. */
export async function faceFrom(
  file: Blob,
  draft: Draft,
  device: Device,
): Promise<Face | undefined> {
  const media = await mediaFrom(file, device).catch(() => undefined);
  if (!media) return undefined;
  const key = mediaKey(media.bytes);
  await draft.addMedia({ [key]: media });
  return media.type.startsWith('audio/') ? { sound: key } : { picture: key };
}
