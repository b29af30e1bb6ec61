import * as v from 'valibot';
import { newId } from '../common/id.ts';
import type { LocalStore } from '../storage/database.ts';
import { Secret } from './protocol.ts';

let unstored: string | undefined;

/** The secret by which rooms know this browser. With storage blocked, it lasts until a reload. */
export function deviceToken(local: LocalStore): string {
  const stored = local.get('device');
  if (v.is(Secret, stored)) return stored;
  local.set('device', (unstored ??= newId()));
  return unstored;
}
