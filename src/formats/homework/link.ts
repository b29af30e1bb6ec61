import type { Failure } from '../../common/failure.ts';
import type { Homework } from '../../homework/homework.ts';
import { readDocument } from '../../storage/documents/document.ts';
import { HOMEWORK } from '../../storage/documents/homework.ts';
import { fromBase64, toLinkText } from '../base64.ts';
import { deflateJson, inflateJson } from '../deflate.ts';
import type { FileFailure } from '../failure.ts';
import { MAX_SHARE_BYTES } from '../share-data.ts';

/** Homework as text for a link. A user's pictures and sounds are too large for one. */
export async function writeHomeworkLink(homework: Homework): Promise<string | Failure<'no-link'>> {
  const bytes = await deflateJson(homework);
  const fits = bytes.length <= MAX_SHARE_BYTES && HOMEWORK.media(homework).length === 0;
  return fits ? toLinkText(bytes) : { cause: 'no-link' };
}

export async function readHomeworkLink(text: string): Promise<Homework | FileFailure> {
  const bytes = fromBase64(text);
  if (bytes.length > MAX_SHARE_BYTES) return { cause: 'damaged' };
  const json = await inflateJson(bytes);
  return json === undefined ? { cause: 'cut-off' } : readDocument(HOMEWORK.schema, json);
}
