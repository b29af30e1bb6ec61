import { Decompress } from 'fzstd';
import { concatUint8Arrays } from 'uint8array-extras';
import type { FileFailure } from '../../failure.ts';
import { MAX_UNPACKED_BYTES } from '../../limits.ts';

/** Unpacks Zstandard data that does not declare its size, and gives up at the limit. */
export function fromZstd(packed: Uint8Array): Uint8Array | FileFailure {
  const blocks: Uint8Array[] = [];
  let size = 0;
  try {
    new Decompress((block) => {
      size += block.length;
      if (size > MAX_UNPACKED_BYTES) throw new RangeError('Too large');
      blocks.push(block);
    }).push(packed, true);
  } catch {
    return { cause: size > MAX_UNPACKED_BYTES ? 'unpacks-too-large' : 'damaged' };
  }
  return concatUint8Arrays(blocks, size);
}
