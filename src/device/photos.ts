import script from 'built:worker/photos';
import * as v from 'valibot';
import { Media, type Crop } from '../decks/media.ts';
import type { Cutout } from './photo-worker.ts';
import { startWorker } from './workers.ts';

/** A picture upright and scaled down. Redrawn, it keeps no location or other metadata. */
export async function shrink(file: Blob): Promise<Media> {
  const bitmap = await createImageBitmap(file);
  return redraw({ bitmap, x: 0, y: 0, width: bitmap.width, height: bitmap.height });
}

export async function crop(picture: ImageBitmapSource, { zoom, x, y }: Crop): Promise<Media> {
  const bitmap = await createImageBitmap(picture);
  const side = Math.min(bitmap.width, bitmap.height) / zoom;
  const corner = { x: x * (bitmap.width - side), y: y * (bitmap.height - side) };
  return redraw({ bitmap, ...corner, width: side, height: side });
}

/** A worker scales, so that the page goes on. The page reads the files: from disk, WebKit's workers cannot. */
async function redraw(cutout: Cutout): Promise<Media> {
  const { worker, stop } = startWorker(script);
  const file = await new Promise<Blob>((resolve, reject) => {
    worker.onmessage = ({ data }: MessageEvent<Blob | null>) =>
      data ? resolve(data) : reject(new Error('The picture could not be drawn'));
    worker.onerror = reject;
    worker.postMessage(cutout, [cutout.bitmap]);
  }).finally(stop);
  return v.parse(Media, { type: file.type, bytes: await file.arrayBuffer() });
}
