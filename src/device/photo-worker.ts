/** A Web Worker's entry: a file comes in, and its picture goes back, or `null` if it holds none. */
import { shrink } from './redraw.ts';

addEventListener('message', ({ data }: MessageEvent<Blob>) => {
  void shrink(data)
    .catch(() => null)
    .then((media) => postMessage(media));
});
