import type { MediaSet } from '../decks/media.ts';
import { continues } from '../game/replay.ts';
import type { State } from '../game/state.ts';
import { gameKey, mergeGame } from './game-records.ts';
import type { StorageParts } from './stores.ts';

/** The games that the database turned down, each with its media. */
export function createUnsavedGames({ database, unsaved }: StorageParts) {
  const games = new Map<State, MediaSet>();
  const withId = (id: string) => [...games.keys()].filter((game) => game.id === id);

  /** Forgets the copies that hold nothing which this one lacks. */
  function dropBehind(state: State) {
    for (const game of withId(state.id)) if (continues(state, game)) games.delete(game);
  }

  function saved(state: State) {
    dropBehind(state);
    if (withId(state.id).length === 0) unsaved.clear(gameKey(state.id));
  }

  function add(state: State, media: MediaSet) {
    const further = withId(state.id).find((game) => continues(game, state));
    const held = { ...games.get(further ?? state), ...media };
    if (!further) dropBehind(state);
    games.set(further ?? state, held);
    const retry = () => Promise.all(withId(state.id).map((game) => merge(game)));
    unsaved.mark(gameKey(state.id), retry);
  }

  /** Merges a copy into the database, and answers with the one that stands if that worked. */
  async function merge(state: State, held: MediaSet = {}) {
    const media = Object.fromEntries(
      withId(state.id).flatMap((game) => Object.entries(games.get(game) ?? {})),
    );
    const stands = await database
      .write((records) => mergeGame(records, state, { ...held, ...media }))
      .catch(() => undefined);
    if (stands) saved(state);
    return stands;
  }

  return {
    add,
    saved,
    merge,
    all: () => [...games.keys()],
    latest: (id: string) => withId(id).at(-1),
    remove(id: string) {
      for (const game of withId(id)) games.delete(game);
      unsaved.clear(gameKey(id));
    },
  };
}
