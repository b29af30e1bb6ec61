import source from 'built:worker/photos';
import type { Media } from '../decks/media.ts';

export { crop, type Crop } from './redraw.ts';

const script = URL.createObjectURL(new Blob([source], { type: 'text/javascript' }));

/** A file's picture as decks hold it, if it has one. A worker does it, so that the page goes on. */
export function shrink(file: Blob): Promise<Media | null> {
  const worker = new Worker(script);
  return new Promise<Media | null>((resolve, reject) => {
    worker.onmessage = ({ data }: MessageEvent<Media | null>) => resolve(data);
    worker.onerror = reject;
    worker.postMessage(file);
  }).finally(() => worker.terminate());
}
