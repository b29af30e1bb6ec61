import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import * as v from 'valibot';

/** A site's files, by their path within it. */
export type Files = Record<string, string | Uint8Array>;

export const packageFile = (path: string): Promise<string> =>
  readFile(createRequire(import.meta.url).resolve(path), 'utf8');

export const parseJson = <Schema extends v.GenericSchema>(schema: Schema, text: string) =>
  v.parse(schema, JSON.parse(text));

export const integrity = (content: Files[string]) =>
  `sha256-${createHash('sha256').update(content).digest('base64')}`;
