/** The records within one transaction. Keys are paths, such as `game/<id>`. */
export interface Records {
  get: (key: string) => Promise<unknown>;
  has: (key: string) => Promise<boolean>;
  /** The values whose keys begin with a prefix, in the order of their keys. */
  under: (prefix: string) => Promise<unknown[]>;
  keysUnder: (prefix: string) => Promise<string[]>;
  put: (key: string, value: unknown) => void;
  remove: (key: string) => void;
  removeUnder: (prefix: string) => void;
}

/** It may wait for its records and for nothing else, and it may be run a second time. */
export type Transaction<Result> = (records: Records) => Result | Promise<Result>;

/** The store that survives a killed browser. Both calls reject if it is full or blocked. */
export interface Database {
  read: <Result>(work: Transaction<Result>) => Promise<Result>;
  /** Resolves once the work is on disk. If any of it fails, none of it is kept. */
  write: <Result>(work: Transaction<Result>) => Promise<Result>;
}

/** The store that is written at once, so survives a reload, and that other tabs hear of. */
export interface LocalStore {
  get: (key: string) => string | null;
  /** Stores a text, or with `null` removes it. False if the store is full or blocked. */
  set: (key: string, text: string | null) => boolean;
  keysUnder: (prefix: string) => string[];
  /** Calls back with each text that another tab stores under the key. */
  watch: (key: string, listener: (text: string) => void, signal?: AbortSignal) => void;
}
