import { continues } from '../game/replay.ts';
import type { State } from '../game/state.ts';
import { GAME } from './documents/game.ts';
import { gameKey } from './game-records.ts';
import { readStoredText, type Stores } from './stores.ts';

/** The copies of games in the local store. They survive a reload, and tell other tabs of a move. */
export function openMirrors({ local, report }: Stores) {
  const unreadable = new Set<string>(); // and so never overwritten
  let lastWritten: string | undefined;

  const text = (id: string) => local.get(gameKey(id));

  function read(id: string, stored = text(id)): State | undefined {
    const state = readStoredText(GAME, stored, report);
    if (stored !== null && !state) unreadable.add(id);
    return state;
  }

  return {
    text,
    read,
    ids: () => local.keysUnder(GAME.folder).map((key) => key.slice(GAME.folder.length)),

    /** Mirrors a state, unless another tab has mirrored moves that it lacks. Answers with those. */
    advance(state: State): State | undefined {
      const stored = text(state.id);
      const other = stored === lastWritten ? undefined : read(state.id, stored);
      if (other && !continues(state, other)) return other;
      lastWritten = JSON.stringify(state);
      if (!unreadable.has(state.id)) local.set(gameKey(state.id), lastWritten);
      return undefined;
    },

    remove(id: string) {
      if (!unreadable.has(id)) local.set(gameKey(id), null);
    },

    watch(id: string, listener: (state: State) => void, signal: AbortSignal) {
      const forward = (stored: string) => {
        const state = read(id, stored);
        if (state) listener(state);
      };
      local.watch(gameKey(id), forward, signal);
    },
  };
}
