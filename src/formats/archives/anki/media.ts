import { ensureString } from 'ensure-string';
import { decompress } from 'fzstd';
import * as v from 'valibot';
import { isFailure } from '../../../common/failure.ts';
import type { FindMedia } from '../../gather.ts';
import { jsonEntries } from '../json.ts';
import { asMedia } from '../media-deck.ts';
import { unpackEntry, type ZipEntry } from '../zip.ts';
import { numberOf, textOf, valuesOf } from './protobuf.ts';

/** A picture or sound of a package. */
export interface Listed {
  name: string; // as notes call it
  entry: string; // as the archive does
  size?: number; // if it is compressed once more, what that unpacks to
}

export const listInJson = (list: Uint8Array): Listed[] =>
  v.parse(jsonEntries(v.string()), ensureString(list)).map(([entry, name]) => ({ name, entry }));

/** Anki's `MediaEntries`. */
export const listInProtobuf = (list: Uint8Array): Listed[] =>
  valuesOf(list, 1, (reader) => reader.readBytes()).map((item, index) => ({
    name: textOf(item, 1),
    entry: String(index),
    size: numberOf(item, 2),
  }));

/** Finds a package's media. Each file is unpacked when it is first asked for, and once. */
export function mediaFinder(list: readonly Listed[], entries: Map<string, ZipEntry>): FindMedia {
  const byName = new Map(list.map((item) => [item.name.normalize(), item]));
  const found = new Map<Listed, ReturnType<FindMedia>>();

  function unpacked({ entry, size }: Listed) {
    const packed = entries.get(entry);
    const bytes = packed && unpackEntry(packed);
    if (!bytes || isFailure(bytes)) return undefined;
    if (size === undefined) return asMedia(bytes);
    try {
      // fzstd compares its target with a number, which would first spell out every byte as text.
      const whole = Object.assign(new Uint8Array(size), { valueOf: () => 0 });
      decompress(bytes, whole);
      return asMedia(whole);
    } catch {
      return undefined; // the preview names it among those that cannot be used
    }
  }

  return (name) => {
    const item = byName.get(name.normalize()) ?? byName.get(unescaped(name).normalize());
    if (item && !found.has(item)) found.set(item, unpacked(item));
    return item && found.get(item);
  };
}

/** Older notes name a picture as an address would, with `%20` for a space. */
const unescaped = (name: string): string =>
  new URLSearchParams(`=${name.replace(/[+&]/g, encodeURIComponent)}`).get('') ?? name;
