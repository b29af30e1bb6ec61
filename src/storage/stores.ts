import * as v from 'valibot';
import type { Clock } from '../common/clock.ts';
import { isFailure, type Failure } from '../common/failure.ts';
import type { Database, LocalStore, Records } from './database.ts';
import { readDocument, type DocumentKind } from './documents/document.ts';
import type { Unsaved } from './unsaved.ts';

/** What users should hear of. None of it stops play. */
export type StorageNews = Failure<'stored-damaged' | 'stored-newer' | 'cannot-read' | 'forked'>;
export type Report = (news: StorageNews) => void;

/** What storage is handed. */
export interface Stores {
  database: Database;
  local: LocalStore;
  clock: Clock;
  report: Report;
  /** Called whenever something has been stored that its maker would miss. */
  askToKeep: () => void;
}

/** What the parts of storage share. */
export interface StorageParts extends Stores {
  unsaved: Unsaved;
}

/** A stored document, upgraded. One that cannot be read is reported, and must be left alone. */
export function readStored<Value extends object>(
  { schema }: DocumentKind<Value>,
  stored: unknown,
  report?: Report,
): Value | undefined {
  if (stored === undefined) return undefined;
  const value = readDocument(schema, stored);
  if (!isFailure(value)) return value;
  report?.({ cause: value.cause === 'damaged' ? 'stored-damaged' : 'stored-newer' });
  return undefined;
}

/** A document and its key. One that cannot be read stays where it is, and the next slot is used. */
export async function slotOf<Value extends object>(
  records: Records,
  kind: DocumentKind<Value>,
  key: string,
  report?: Report,
): Promise<{ key: string; stored: Value | undefined }> {
  const record = await records.get(key);
  const stored = readStored(kind, record, report);
  return record === undefined || stored ? { key, stored } : slotOf(records, kind, `${key}+`);
}

const Json = v.fallback(v.pipe(v.string(), v.parseJson()), null);

/** The same for a text from the local store. */
export const readStoredText = <Value extends object>(
  kind: DocumentKind<Value>,
  text: string | null,
  report?: Report,
) => (text === null ? undefined : readStored(kind, v.parse(Json, text), report));

/** Handles a failed read: says so, and goes on with what there is. */
export const orIfUnread =
  <Value>(report: Report, otherwise: Value) =>
  (): Value => {
    report({ cause: 'cannot-read' });
    return otherwise;
  };
