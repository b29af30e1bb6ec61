import { ensureString } from 'ensure-string';
import * as v from 'valibot';
import { isFailure } from '../../common/failure.ts';
import { readDocument } from '../../storage/documents/document.ts';
import type { FileFailure } from '../failure.ts';
import type { Files } from './zip.ts';

/** One JSON file of an archive, checked. A failure names the file and the first wrong field. */
export function readJson<Value extends object>(
  files: Files,
  name: string,
  schema: v.GenericSchema<unknown, Value>,
): Value | FileFailure {
  const Json = v.pipe(v.string(), v.parseJson(), schema);
  return checkFile(name, Json, ensureString(files.get(name) ?? ''));
}

/** The same for a file whose content is at hand. */
export function checkFile<Value extends object>(
  name: string,
  schema: v.GenericSchema<unknown, Value>,
  content: unknown,
): Value | FileFailure {
  const read = readDocument(schema, content);
  if (!isFailure(read) || read.cause !== 'damaged') return read;
  return { cause: 'damaged', detail: read.detail ? `${name}: ${read.detail}` : name };
}

/** A JSON object, as its entries. */
export const jsonEntries = <Value>(value: v.GenericSchema<unknown, Value>) =>
  v.pipe(
    v.string(),
    v.parseJson(),
    v.transform((json) => json && Object.entries(json)),
    v.array(v.tuple([v.string(), value])),
  );
