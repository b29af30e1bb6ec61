import { LAST_ROOM } from '../storage/local-keys.ts';
import type { Stores } from '../storage/stores.ts';

/** After an ending, Home leads back to the room for this many ms, since a rematch may follow. */
const LINGER = 10 * 60_000;

let lingering: AbortController | undefined;

/** Keeps the room that Home leads back to. One whose game has ended goes with the page, or soon. */
export function noteRoom(
  { local, clock }: Stores,
  id: string,
  state: 'in-play' | 'ended' | 'left',
) {
  const forget = () => local.get(LAST_ROOM) === id && local.set(LAST_ROOM, null);
  if (state === 'left') return void forget();
  lingering?.abort();
  local.set(LAST_ROOM, id);
  if (state === 'in-play') return;
  const { signal } = (lingering = new AbortController());
  signal.addEventListener('abort', clock.after(LINGER, forget));
  addEventListener('pagehide', forget, { signal });
}
