import type { Failure } from '../common/failure.ts';
import { hasSlots, t, type MessageKey } from './messages.ts';

type CauseOf<Key> = Key extends `error.${infer Cause}` ? Cause : never;

/** A failure that has a message, so one that lacks it cannot be shown by mistake. */
export type KnownFailure = Failure<CauseOf<MessageKey>>;

/** A failure in words. A detail that its message has no slot for is added. */
export function errorText({ cause, detail = '' }: KnownFailure): string {
  const key = `error.${cause}` as const;
  return detail && !hasSlots(key) ? `${t(key)} (${detail})` : t(key, { detail });
}
