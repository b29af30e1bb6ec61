import { createHash } from 'node:crypto';
import { readdirSync, rmSync, statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import * as v from 'valibot';
import { createQueue } from '../common/queue.ts';
import { Media, MEDIA_TYPES, typeWithExtension, type MediaType } from '../decks/media.ts';
import type { ServerRefusal } from '../rooms/protocol.ts';
import { replaceFile, type Flush } from './disk.ts';
import type { Limits } from './limits.ts';

export interface MediaFile {
  type: MediaType;
  bytes: Buffer;
}

/** The pictures and sounds of one room, as files named by key and type. */
export function openMediaFolder(folder: string, limits: Limits, flush: Flush) {
  const enqueue = createQueue(); // each upload is measured against those before it
  const items = new Map<string, { type: MediaType; size: number }>();
  const fileOf = (key: string, type: MediaType) => join(folder, `${key}.${MEDIA_TYPES[type]}`);
  const size = () => [...items.values()].reduce((sum, item) => sum + item.size, 0);

  for (const name of readdirSync(folder)) {
    const [, key = '', extension] = /^(\w+)\.(\w+)$/.exec(name) ?? [];
    const type = typeWithExtension(extension);
    if (type) items.set(key, { type, size: statSync(join(folder, name)).size });
  }

  /** `spare` is how many more bytes the server as a whole can take. */
  async function put(
    key: string,
    type: unknown,
    bytes: Buffer,
    spare: number,
  ): Promise<ServerRefusal | null> {
    if (!v.is(Media.entries.type, type)) return { cause: 'bad-media' };
    if (createHash('sha256').update(bytes).digest('hex') !== key) return { cause: 'bad-media' };
    if (items.has(key)) return null;
    if (size() + bytes.length > limits.roomMedia) return { cause: 'too-large' };
    if (items.size >= limits.roomFiles) return { cause: 'too-large' };
    if (bytes.length > spare) return { cause: 'server-full' };
    await replaceFile(fileOf(key, type), bytes, flush);
    items.set(key, { type, size: bytes.length });
    return null;
  }

  return {
    size,
    put: (...upload: Parameters<typeof put>) => enqueue(() => put(...upload)),

    async get(key: string): Promise<MediaFile | undefined> {
      const item = items.get(key);
      return item && { type: item.type, bytes: await readFile(fileOf(key, item.type)) };
    },

    keepOnly(keys: string[]) {
      for (const [key, { type }] of items) {
        if (keys.includes(key)) continue;
        rmSync(fileOf(key, type), { force: true });
        items.delete(key);
      }
    },
  };
}
