import type { Fault } from './fault.ts';

/** What was dropped or picked may be a folder, or gone by now. */
export const bytesOf = (file: Blob): Promise<Uint8Array | Fault> =>
  file.arrayBuffer().then(
    (buffer) => new Uint8Array(buffer),
    () => ({ cause: 'not-a-deck' }),
  );
