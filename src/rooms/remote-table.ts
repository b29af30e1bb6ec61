import type { View } from '../game/view.ts';
import type { Table } from '../table/table.ts';

export interface Link extends Pick<Table, 'plays' | 'send'> {
  /** Tells the room whether this device is playing a sound, or still fetching a face. */
  sound: (playing: boolean) => void;
}

/** One game on a server: the table for the screen, and the way for views to reach it. */
export function remoteGame(opening: View, link: Link) {
  let view = opening;
  let closed = false;
  const listeners = new Set<(view: View) => void>();
  const sounds = new Set<object>();

  const table: Table = {
    watch(listener) {
      listeners.add(listener);
      listener(view);
    },
    plays: link.plays,
    send: (seat, move) => (closed ? Promise.resolve({ cause: 'not-now' }) : link.send(seat, move)),
    hold(reason) {
      const hold = {};
      // The others play on while one device looks away.
      if (reason === 'showing' && !closed && sounds.add(hold).size === 1) link.sound(true);
      return () => {
        if (sounds.delete(hold) && sounds.size === 0) link.sound(false);
      };
    },
    close() {
      closed = true;
      listeners.clear();
      if (sounds.size > 0) link.sound(false);
      sounds.clear();
    },
  };

  function show(next: View) {
    // After a reconnection the server sends its view whether or not it has changed.
    if (next.revision === view.revision && JSON.stringify(next) === JSON.stringify(view)) return;
    view = next;
    for (const listener of listeners) listener(view);
  }

  return { id: opening.id, table, show };
}
