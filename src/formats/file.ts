import type { FileFailure } from './failure.ts';
import { MAX_BACKUP_BYTES, MAX_FILE_BYTES } from './limits.ts';
import { isOurs } from './signature.ts';

const read = async (blob: Blob) => new Uint8Array(await blob.arrayBuffer());

/** A file's bytes, unless it is too large. Our own may be as large as we write them. */
export async function bytesOf(file: Blob): Promise<Uint8Array | FileFailure> {
  try {
    if (file.size <= MAX_FILE_BYTES) return await read(file);
    if (!isOurs(await read(file.slice(0, 64)))) return { cause: 'file-too-large' };
    return file.size > MAX_BACKUP_BYTES ? { cause: 'backup-too-large' } : await read(file);
  } catch {
    return { cause: 'not-a-deck' }; // what was dropped or picked may be a folder, or gone by now
  }
}
