import * as v from 'valibot';
import { Media } from '../decks/media.ts';

/** Sharp on the largest card of most screens, in px. */
const LONGEST_SIDE = 720;

/** A square within a picture. */
export interface Crop {
  zoom: number; // how many of it fit along the picture's shorter side
  x: number; // from 0 at the left edge to 1 at the right
  y: number;
}

/** A picture upright and scaled down. Redrawn, it keeps no location or other metadata. */
export async function shrink(file: Blob): Promise<Media> {
  // A worker cannot do this: in WebKit, one that was started from disk can read no Blob.
  const bitmap = await createImageBitmap(file, {
    resizeWidth: LONGEST_SIDE,
    resizeQuality: 'high',
  });
  return redraw(bitmap, new DOMRect(0, 0, bitmap.width, bitmap.height));
}

export async function crop(picture: ImageBitmapSource, { zoom, x, y }: Crop): Promise<Media> {
  const bitmap = await createImageBitmap(picture);
  const { width, height } = bitmap;
  const side = Math.min(width, height) / zoom;
  return redraw(bitmap, new DOMRect(x * (width - side), y * (height - side), side, side));
}

async function redraw(bitmap: ImageBitmap, { x, y, width, height }: DOMRect): Promise<Media> {
  const scale = Math.min(1, LONGEST_SIDE / height);
  const canvas = new OffscreenCanvas(Math.ceil(width * scale), Math.ceil(height * scale));
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (context) context.imageSmoothingQuality = 'high';
  context?.drawImage(bitmap, x, y, width, height, 0, 0, canvas.width, canvas.height);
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
