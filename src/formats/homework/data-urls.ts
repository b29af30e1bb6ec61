import * as v from 'valibot';
import { mediaKey } from '../../decks/media-key.ts';
import { Media, type MediaSet } from '../../decks/media.ts';

/** A multiple of 3, so that the base64 of slices can be joined. A call takes few arguments. */
const SLICE = 3 * 4096;

export function toDataUrl({ type, bytes }: { type: string; bytes: ArrayBuffer }): string {
  const all = new Uint8Array(bytes);
  let url = `data:${type};base64,`;
  for (let start = 0; start < all.length; start += SLICE) {
    url += btoa(String.fromCharCode(...all.subarray(start, start + SLICE)));
  }
  return url;
}

/** The users' pictures and sounds among data URLs, under the keys that their bytes give them. */
export function mediaFromDataUrls(urls: string[]): MediaSet {
  const items = urls.flatMap((url) => {
    const [, type, base64 = ''] = /^data:([^;]+);base64,([a-z\d+/]*)={0,2}$/i.exec(url) ?? [];
    const binary = base64.length % 4 === 1 ? '' : atob(base64);
    const item = { type, bytes: Uint8Array.from(binary, (sign) => sign.charCodeAt(0)).buffer };
    return v.is(Media, item) ? [item] : [];
  });
  return Object.fromEntries(items.map((item) => [mediaKey(item.bytes), item]));
}
