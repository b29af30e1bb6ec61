import { uint8ArrayToBase64 } from 'uint8array-extras';
import * as v from 'valibot';
import { mediaKey } from '../../decks/media-key.ts';
import { Media, type MediaSet } from '../../decks/media.ts';
import { fromBase64 } from '../base64.ts';

export const toDataUrl = ({ type, bytes }: { type: string; bytes: ArrayBuffer }): string =>
  `data:${type};base64,${uint8ArrayToBase64(new Uint8Array(bytes))}`;

/** The users' pictures and sounds among data URLs, under the keys that their bytes give them. */
export function mediaFromDataUrls(urls: string[]): MediaSet {
  const items = urls.flatMap((url) => {
    const [, type, base64 = ''] = /^data:([^;]+);base64,(.*)$/.exec(url) ?? [];
    const item = { type, bytes: fromBase64(base64).buffer };
    return v.is(Media, item) ? [item] : [];
  });
  return Object.fromEntries(items.map((item) => [mediaKey(item.bytes), item]));
}
