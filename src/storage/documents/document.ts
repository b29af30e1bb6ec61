import * as v from 'valibot';
import type { Failure } from '../../common/failure.ts';

/** Takes a document one version on. What it returns is checked, so it need not check its input. */
export type Upgrade = (old: Record<string, unknown>) => object;

/** A kind of thing that is stored, backed up or sent. */
export interface DocumentKind<Value> {
  folder: string; // its keys begin with this
  version: number;
  upgrades: Upgrade[]; // the first takes version 1 to version 2
  schema: v.GenericSchema<unknown, Value>;
  media: (value: Value) => string[]; // the keys of the pictures and sounds that it names
}

const NEWER = 'newer-version';

/** A version that this Flipside knows. */
export const versionUpTo = (newest: number) =>
  v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(newest, NEWER));

/**
 * Gives a kind a schema that takes every released version and puts out the newest. Whatever
 * carries documents, from the database to a QR code, reads them through that.
 */
export function defineDocument<Value>(kind: DocumentKind<Value>): DocumentKind<Value> {
  const { version, upgrades } = kind;
  const upgrade = (document: { version: number }): unknown => ({
    ...upgrades
      .slice(document.version - 1)
      .reduce<object>((old, next) => next({ ...old }), document),
    version,
  });
  const anyVersion = v.looseObject({ version: versionUpTo(version) });
  return { ...kind, schema: v.pipe(anyVersion, v.transform(upgrade), kind.schema) };
}

export type Unreadable = Failure<'damaged' | typeof NEWER>;

/** A value that fits a schema, or why it does not. The detail is the first wrong field. */
export function readDocument<Value>(
  schema: v.GenericSchema<unknown, Value>,
  stored: unknown,
): Value | Unreadable {
  const result = v.safeParse(schema, stored, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  if (issue.message === NEWER) return { cause: NEWER };
  const detail = v.getDotPath(issue);
  return detail ? { cause: 'damaged', detail } : { cause: 'damaged' };
}
