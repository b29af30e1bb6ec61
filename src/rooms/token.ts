import * as v from 'valibot';
import { newId } from '../common/id.ts';
import type { LocalStore } from '../storage/database.ts';
import { Secret } from './protocol.ts';

/** How long a new tab listens for a maker's tab, in ms. */
const LISTENING = 150;

let unstored: string | undefined;

/** The secret by which rooms know this device. With storage blocked, it lasts until a reload. */
export function deviceToken(local: LocalStore): string {
  const stored: unknown = history.state ?? local.get('device');
  if (v.is(Secret, stored)) return stored;
  local.set('device', (unstored ??= newId()));
  return unstored;
}

/**
 * Tabs of one browser are one device, so a guest who opens the link again has the same seat. But a
 * tab that joins beside the maker's lobby is a guest, and keeps a token of its own in its history.
 */
export async function tellTabsApart(room: string, isInviting: () => boolean, signal: AbortSignal) {
  if (signal.aborted) return;
  const channel = new BroadcastChannel(`flipside/${room}`);
  signal.addEventListener('abort', () => channel.close());
  channel.onmessage = ({ data }) => data === 'inviting' && history.replaceState(newId(), '');
  if (history.state === null) channel.postMessage('joining');
  await new Promise((resolve) => setTimeout(resolve, LISTENING));
  channel.onmessage = ({ data }) =>
    data === 'joining' && isInviting() && channel.postMessage('inviting');
}
