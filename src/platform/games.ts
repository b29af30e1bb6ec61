import { continues, SoundState } from '../game/replay.ts';
import type { State } from '../game/state.ts';
import { summarise, Summary } from '../game/summary.ts';
import { reading, writing } from './database.ts';
import { advanceGame, gameKey, mergeGame, reconcileGame, removeGame } from './game-records.ts';
import { decode, keysUnder, onWritten, readText, writeText } from './local.ts';
import { checked, type Report } from './stored.ts';

// A game in play is written twice. IndexedDB survives a killed browser; the mirror in
// localStorage is written at once, so it survives a reload, and it tells other tabs of each move.

export function openGames(report: Report) {
  const untouchable = new Set<string>(); // mirrors that could not be read
  const unsaved = new Map<string, State>(); // by id, games that the database turned down
  let inPlay: string | undefined;

  function readMirror(key: string, text = readText(key)): State | undefined {
    const state = checked(SoundState, decode(text), report);
    if (text !== null && !state) untouchable.add(key);
    return state;
  }

  const writeMirror = (key: string, text: string | null) =>
    untouchable.has(key) || writeText(key, text);

  /** Moves the mirrors of games that are no longer in play into the database. */
  async function sweep() {
    for (const key of keysUnder('game/')) {
      const text = readText(key);
      const state = readMirror(key, text);
      if (!state || state.id === inPlay) continue;
      const moved = await writing((records) => mergeGame(records, state)).catch(() => null);
      if (!moved) report('cannot-save');
      else if (readText(key) === text) writeMirror(key, null);
    }
  }

  /** The games that the database may lack, or have only an older copy of. */
  async function stranded(): Promise<State[]> {
    await sweep();
    return [...keysUnder('game/').flatMap((key) => readMirror(key) ?? []), ...unsaved.values()];
  }

  const summaries = async (folder: string) =>
    (await reading((records) => records.under(folder)).catch(() => []))
      .map((stored) => checked(Summary, stored, report))
      .filter((summary) => summary !== undefined);

  return {
    /** Stores the game in play, and answers with the state that stands. */
    async save(next: State): Promise<State> {
      const key = gameKey(next.id);
      const mirrored = readText(key);
      const saving = writing((records) => advanceGame(records, next)).catch(() =>
        writing((records) => reconcileGame(records, next, report)),
      );
      writeMirror(key, JSON.stringify(next));
      unsaved.delete(next.id);
      const stands = await saving.catch(() => {
        report('cannot-save');
        const rival = readMirror(key, mirrored);
        const kept = rival && !continues(next, rival) ? rival : next;
        unsaved.set(kept.id, kept);
        return kept;
      });
      if (stands !== next) writeMirror(key, JSON.stringify(stands));
      return stands;
    },

    /** Calls back with each state that another tab saves, until the game is left. */
    follow(id: string, listener: (state: State) => void, signal: AbortSignal) {
      inPlay = id;
      signal.addEventListener('abort', () => (inPlay = undefined));
      const forward = (text: string) => {
        const state = readMirror(gameKey(id), text);
        if (state) listener(state);
      };
      onWritten(gameKey(id), forward, signal);
    },

    /** The later of the two stored copies. Its id differs if they have diverged. */
    async load(id: string): Promise<State | undefined> {
      const request = reading((records) => records.get(gameKey(id))).catch(() => undefined);
      const text = readText(gameKey(id));
      const mirror = unsaved.get(id) ?? readMirror(gameKey(id), text);
      const stored = await request;
      if (mirror && !unsaved.has(id) && JSON.stringify(stored) === text) return mirror;
      const state = checked(SoundState, stored, report);
      if (!mirror) return state;
      return writing((records) => mergeGame(records, mirror)).catch(() =>
        state && continues(state, mirror) ? state : mirror,
      );
    },

    /** Games that can be continued, the latest first. */
    async unfinished(): Promise<Summary[]> {
      const newer = (await stranded()).map(summarise);
      const all = [...(await summaries('open/')), ...newer];
      return [...new Map(all.map((summary) => [summary.id, summary])).values()]
        .filter(({ done }) => !done)
        .sort(latestFirst);
    },

    /** Finished games, of one deck or all, the latest first. */
    finished: async (deck?: string): Promise<Summary[]> =>
      (await summaries(deck === undefined ? 'done/' : `done/${deck}/`)).sort(latestFirst),

    async remove(game: Pick<State, 'id' | 'deck'>) {
      unsaved.delete(game.id);
      writeMirror(gameKey(game.id), null);
      await writing((records) => removeGame(records, game)).catch(() => report('cannot-save'));
    },

    sweep,
    stranded,
  };
}
export type Games = ReturnType<typeof openGames>;

const latestFirst = (one: Summary, other: Summary) => other.updated - one.updated;
