import type { Failure } from '../../common/failure.ts';
import type { Homework } from '../../homework/homework.ts';
import { readDocument } from '../../storage/documents/document.ts';
import { HOMEWORK } from '../../storage/documents/homework.ts';
import { fromBase64, toLinkText } from '../base64.ts';
import type { FileFailure } from '../failure.ts';
import { MAX_SHARE_BYTES, through } from '../share-data.ts';

/** Homework as text for a link. A user's pictures and sounds are too large for one. */
export async function writeHomeworkLink(homework: Homework): Promise<string | Failure<'no-link'>> {
  const packed = through(JSON.stringify(homework), new CompressionStream('deflate'));
  const bytes = new Uint8Array(await packed.arrayBuffer());
  const fits = bytes.length <= MAX_SHARE_BYTES && HOMEWORK.media(homework).length === 0;
  return fits ? toLinkText(bytes) : { cause: 'no-link' };
}

export async function readHomeworkLink(text: string): Promise<Homework | FileFailure> {
  const bytes = fromBase64(text);
  if (bytes.length > MAX_SHARE_BYTES) return { cause: 'damaged' };
  return through(bytes, new DecompressionStream('deflate'))
    .json()
    .then(
      (json) => readDocument(HOMEWORK.schema, json),
      () => ({ cause: 'cut-off' }),
    );
}
