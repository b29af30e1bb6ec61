import * as v from 'valibot';
import { Media } from '../decks/media.ts';

/** Sharp on the largest card of most screens, in px. */
const LONGEST_SIDE = 720;

/** A picture upright and scaled down. Redrawn, it keeps no location or other metadata. */
export async function shrink(file: Blob): Promise<Media> {
  // Asking for a width has the browser do the heavy scaling while it decodes, off the main thread.
  const bitmap = await createImageBitmap(file, {
    resizeWidth: LONGEST_SIDE,
    resizeQuality: 'high',
  });
  const scale = Math.min(1, LONGEST_SIDE / bitmap.height);
  const canvas = new OffscreenCanvas(
    Math.ceil(bitmap.width * scale),
    Math.ceil(bitmap.height * scale),
  );
  const context = canvas.getContext('2d', { willReadFrequently: true });
  context?.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  bitmap.close();
  const pixels = context?.getImageData(0, 0, canvas.width, canvas.height).data ?? [];
  // JPEG cannot be seen through. A browser that writes no WebP answers with PNG.
  const type = isOpaque(pixels) ? 'image/jpeg' : 'image/webp';
  const blob = await canvas.convertToBlob({ type, quality: 0.85 });
  return v.parse(Media, { type: blob.type, bytes: await blob.arrayBuffer() });
}

function isOpaque(pixels: ArrayLike<number>): boolean {
  for (let alpha = 3; alpha < pixels.length; alpha += 4) if (pixels[alpha] !== 255) return false;
  return true;
}
