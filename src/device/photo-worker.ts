/** A Web Worker's entry: part of a picture comes in, and goes back as a small file, or `null`. */

/** Sharp on the largest card of most screens, in px. */
const LONGEST_SIDE = 720;

export interface Cutout {
  bitmap: ImageBitmap;
  x: number;
  y: number;
  width: number;
  height: number;
}

async function redraw({ bitmap, x, y, width, height }: Cutout): Promise<Blob> {
  const scale = Math.min(1, LONGEST_SIDE / Math.max(width, height));
  const scaled = (side: number) => Math.max(1, Math.round(side * scale));
  const canvas = new OffscreenCanvas(scaled(width), scaled(height));
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (context) context.imageSmoothingQuality = 'high';
  context?.drawImage(bitmap, x, y, width, height, 0, 0, canvas.width, canvas.height);
  bitmap.close();
  const pixels = context?.getImageData(0, 0, canvas.width, canvas.height).data ?? [];
  // JPEG cannot be seen through. A browser that writes no WebP answers with PNG.
  const type = isOpaque(pixels) ? 'image/jpeg' : 'image/webp';
  return canvas.convertToBlob({ type, quality: 0.85 });
}

function isOpaque(pixels: ArrayLike<number>): boolean {
  for (let alpha = 3; alpha < pixels.length; alpha += 4) if (pixels[alpha] !== 255) return false;
  return true;
}

addEventListener('message', ({ data }: MessageEvent<Cutout>) => {
  void redraw(data)
    .catch(() => null)
    .then((file) => postMessage(file));
});
