import { Decompress } from 'fzstd';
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
  const whole = new Uint8Array(size);
  let filled = 0;
  for (const block of blocks) {
    whole.set(block, filled);
    filled += block.length;
  }
  return whole;
}
