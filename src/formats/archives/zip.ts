/**
 * fflate's own unzip trusts the sizes that an archive declares, and inflates to the end whatever
 * they said. So the directory is read here, and entries are inflated a little at a time.
 */
import { ensureString } from 'ensure-string';
import { Inflate } from 'fflate';
import { isFailure } from '../../common/failure.ts';
import type { FileFailure } from '../failure.ts';
import { MAX_UNPACKED_BYTES } from '../limits.ts';

export interface ZipEntry {
  name: string;
  size: number; // once unpacked, as declared
  deflated: boolean;
  locked: boolean;
  data: Uint8Array;
}

export type Files = Map<string, Uint8Array<ArrayBuffer>>;

const SIGNATURES = { end: 0x06054b50, entry: 0x02014b50 };
const END_BYTES = 22;
const MAX_COMMENT_BYTES = 0xffff;
const IN_ZIP64 = 0xffffffff; // stands for a number that is kept in a longer field
const STEP_BYTES = 16_384; // inflates to 17 MB at most

/** The entries of an archive. Nothing is unpacked yet. */
export function listZip(bytes: Uint8Array, most = MAX_UNPACKED_BYTES): ZipEntry[] | FileFailure {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const last = bytes.length - END_BYTES;
  for (let end = last; end >= Math.max(0, last - MAX_COMMENT_BYTES); end--) {
    if (view.getUint32(end, true) !== SIGNATURES.end) continue;
    try {
      const entries = [...directory(bytes, view, end)];
      const total = entries.reduce((sum, { size }) => sum + size, 0);
      return total > most ? { cause: 'unpacks-too-large' } : entries;
    } catch {
      return { cause: 'damaged' }; // an offset points outside the file
    }
  }
  return { cause: 'cut-off' };
}

/** The offsets are those of PKWARE's APPNOTE.TXT, sections 4.3 and 4.5.3. */
function* directory(bytes: Uint8Array, view: DataView, end: number): Generator<ZipEntry> {
  const u16 = (at: number) => view.getUint16(at, true);
  const u32 = (at: number) => view.getUint32(at, true);
  const u64 = (at: number) => Number(view.getBigUint64(at, true));

  let at = u32(end + 16) === IN_ZIP64 ? u64(u64(end - 12) + 48) : u32(end + 16);
  while (u32(at) === SIGNATURES.entry) {
    const extras = at + 46 + u16(at + 28);
    const comment = extras + u16(at + 30);
    let zip64 = extras;
    while (zip64 < comment && u16(zip64) !== 1) zip64 += 4 + u16(zip64 + 2);
    let longs = 0;
    const field = (from: number) =>
      u32(from) === IN_ZIP64 ? u64(zip64 + 4 + 8 * longs++) : u32(from);

    const [size, packedSize, header] = [field(at + 24), field(at + 20), field(at + 42)];
    const start = header + 30 + u16(header + 26) + u16(header + 28);
    yield {
      name: ensureString(bytes.subarray(at + 46, extras)).replaceAll('\\', '/'),
      size,
      deflated: u16(at + 10) !== 0,
      locked: (u16(at + 8) & 1) === 1,
      data: bytes.subarray(start, start + packedSize),
    };
    at = comment + u16(at + 32);
  }
}

/** The entries beside a file, named from there: zipping a folder again puts it around them. */
export function folderWith(entries: readonly ZipEntry[], file: string): ZipEntry[] | undefined {
  const folders = ['', ...entries.map(({ name }) => name.slice(0, name.indexOf('/') + 1))];
  const names = new Set(entries.map(({ name }) => name));
  const root = folders.find((prefix) => names.has(prefix + file));
  if (root === undefined) return undefined;
  return entries
    .filter(({ name }) => name.startsWith(root))
    .map((entry) => ({ ...entry, name: entry.name.slice(root.length) }));
}

export function unpack(entries: readonly ZipEntry[]): Files | FileFailure {
  const files: Files = new Map();
  for (const entry of entries) {
    const bytes = unpackEntry(entry);
    if (isFailure(bytes)) return { ...bytes, detail: entry.name };
    files.set(entry.name, bytes);
  }
  return files;
}

export function unpackEntry({
  size,
  deflated,
  locked,
  data,
}: ZipEntry): Uint8Array<ArrayBuffer> | FileFailure {
  if (locked) return { cause: 'locked' };
  const content = new Uint8Array(size);
  let length = 0;
  const take = (chunk: Uint8Array) => {
    if (length + chunk.length <= size) content.set(chunk, length);
    length += chunk.length;
  };
  const stream = deflated ? new Inflate(take) : { push: take };
  try {
    for (let at = 0; at < data.length; at += STEP_BYTES) {
      stream.push(data.subarray(at, at + STEP_BYTES));
      if (length > size) return { cause: 'unpacks-too-large' };
    }
  } catch {
    return { cause: 'damaged' };
  }
  return length === size ? content : { cause: 'damaged' };
}
