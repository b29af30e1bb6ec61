import type { Failure } from '../common/failure.ts';
import { continues } from '../game/replay.ts';
import type { State } from '../game/state.ts';
import { summarise, type GameSummary } from '../game/summary.ts';
import { GAME_SUMMARY } from './documents/game-summary.ts';
import { GAME } from './documents/game.ts';
import { openMirrors } from './game-mirrors.ts';
import * as stored from './game-records.ts';
import type { MediaStore } from './media.ts';
import { orIfUnread, readStored, type StorageParts } from './stores.ts';
import { createUnsavedGames } from './unsaved-games.ts';

/** A game in a list. */
export type ListedGame = GameSummary & { unsaved: boolean };

/** A game in play is written twice: to the database, and to its mirror. */
export function openGames(parts: StorageParts, media: MediaStore) {
  const { database, report, askToKeep, unsaved } = parts;
  const mirrors = openMirrors(parts);
  const unsavedGames = createUnsavedGames(parts);
  let inPlay: string | undefined;

  /** Moves the mirrors of games that are no longer in play into the database. */
  async function sweep() {
    for (const id of mirrors.ids().filter((each) => each !== inPlay)) {
      const text = mirrors.text(id);
      const state = mirrors.read(id, text);
      if (!state) continue;
      const held = await media.find(GAME.media(state));
      if (mirrors.text(id) === null) continue; // deleted meanwhile, perhaps with its media
      if (!(await unsavedGames.merge(state, held))) unsavedGames.add(state, held);
      else if (mirrors.text(id) === text) mirrors.remove(id);
    }
  }

  async function renewSummary({ id }: State) {
    await database.write(async (records) => {
      const game = await stored.readGame(records, id);
      if (game) stored.putGame(records, game);
    });
  }

  async function list(folder: string, belongs: (game: GameSummary) => boolean) {
    await sweep();
    const { summaries, unsummarised } = await database
      .read((records) => stored.readSummaries(records, folder, report))
      .catch(orIfUnread(report, { summaries: [], unsummarised: [] }));
    void Promise.allSettled(unsummarised.map(renewSummary));
    const all = [...summaries, ...[...unsummarised, ...unsavedGames.all()].map(summarise)];
    return [...new Map(all.map((game) => [game.id, game])).values()]
      .filter(belongs)
      .map((game): ListedGame => ({ ...game, unsaved: unsaved.has(stored.gameKey(game.id)) }))
      .sort((one, other) => other.updated - one.updated);
  }

  return {
    /** Saves and follows a game that has been loaded or dealt, until the signal aborts. */
    play(opening: State, signal: AbortSignal) {
      const { id } = opening;
      const held = media.find(GAME.media(opening)).then(media.hold);
      if (!signal.aborted) inPlay = id;
      signal.addEventListener('abort', () => (inPlay = undefined));

      async function write(next: State) {
        try {
          return await database.write((records) => stored.advanceGame(records, next));
        } catch {
          const own = await held;
          return database.write((records) => stored.reconcileGame(records, next, own, report));
        }
      }

      return {
        /** Stores a move, and answers with the state that stands. */
        async save(next: State): Promise<State> {
          const writing = write(next);
          const rival = mirrors.advance(next);
          const written = await writing.catch(() => undefined);
          // Without the database, the mirror tells whether another tab has moved first.
          const stands = written ?? rival ?? next;
          if (written) unsavedGames.saved(written);
          else unsavedGames.add(stands, await held);
          if (written && written !== next) mirrors.advance(written);
          if (stands.position.phase === 'done') askToKeep();
          return stands;
        },
        /** Calls back with each state that another tab saves. */
        follow: (listener: (state: State) => void) => mirrors.watch(id, listener, signal),
      };
    },

    /** The copy that is furthest on. Its id differs if the copies have diverged. */
    async load(id: string): Promise<State | undefined> {
      const request = database
        .read((records) => records.get(stored.gameKey(id)))
        .catch(orIfUnread(report, undefined));
      const [text, unstored] = [mirrors.text(id), unsavedGames.latest(id)];
      const copy = unstored ?? mirrors.read(id, text);
      const record = await request;
      if (copy && !unstored && JSON.stringify(record) === text) return copy;
      const state = readStored(GAME, record, report);
      if (!copy) return state;
      return (await unsavedGames.merge(copy)) ?? (state && continues(state, copy) ? state : copy);
    },

    /** Games that can be continued, the latest first. */
    unfinished: () => list(GAME_SUMMARY.folder, ({ done }) => !done),

    /** Finished games, of one deck or all, the latest first. */
    finished: (deck?: string) =>
      list(stored.doneFolder(deck), (game) => game.done && game.deck.id === (deck ?? game.deck.id)),

    async remove(game: stored.GameName): Promise<Failure<'not-stored'> | null> {
      try {
        await database.write((records) => stored.removeGame(records, game));
      } catch {
        return { cause: 'not-stored' };
      }
      unsavedGames.remove(game.id);
      mirrors.remove(game.id);
      void media.cleanUp();
      return null;
    },

    sweep,
    /** The games that the database lacks, or has only an older copy of. */
    unsaved: unsavedGames.all,
    keepUnsaved: unsavedGames.add,
  };
}
export type Games = ReturnType<typeof openGames>;
