import * as v from 'valibot';
import { continues, movesOf, SoundState } from '../game/replay.ts';
import { State } from '../game/state.ts';
import { summarise } from '../game/summary.ts';
import type { Records } from './database.ts';
import { forkId } from './forks.ts';
import { checked, type Report } from './stored.ts';

// What one transaction does with a game: its state, and its summary beside it.

const ThisFormat = v.pick(State, ['version']);

export const gameKey = (id: string) => `game/${id}`;
const doneKey = ({ id, deck }: Pick<State, 'id' | 'deck'>) => `done/${deck.id}/${id}`;

function put(records: Records, state: State): State {
  const summary = summarise(state);
  records.put(gameKey(state.id), state);
  records.put(summary.done ? doneKey(state) : `open/${state.id}`, summary);
  if (summary.done) records.remove(`open/${state.id}`);
  return state;
}

/** Stores a copy of a game and destroys nothing: one that went another way gets a new id. */
export async function mergeGame(records: Records, state: State): Promise<State> {
  const stored = await records.get(gameKey(state.id));
  if (stored === undefined) return put(records, state);
  if (v.is(SoundState, stored)) {
    if (continues(stored, state)) return stored;
    if (continues(state, stored)) return put(records, state);
  }
  return mergeGame(records, { ...state, id: forkId(state.id, movesOf(state)) });
}

/** Writes without waiting to read, and throws to undo that if the stored game was not behind. */
export async function advanceGame(records: Records, next: State): Promise<State> {
  const before = records.get(gameKey(next.id));
  put(records, next);
  // Opening the game has checked this record, and a flip has no time to check it again.
  const stored = (await before) as State | undefined;
  if (!stored || (v.is(ThisFormat, stored) && continues(next, stored))) return next;
  throw new Error('Another tab has moved first');
}

/** If another tab has moved first, its game stands. Moves that only this tab showed are kept. */
export async function reconcileGame(records: Records, next: State, report: Report): Promise<State> {
  const stored = await records.get(gameKey(next.id));
  const rival = checked(SoundState, stored, report);
  if (stored === undefined || (rival && continues(next, rival))) return put(records, next);
  const shown = { ...next, log: next.log.slice(0, -1) };
  if (!rival || !continues(rival, shown)) await mergeGame(records, next);
  return rival ?? next;
}

export function removeGame(records: Records, game: Pick<State, 'id' | 'deck'>) {
  for (const key of [gameKey(game.id), `open/${game.id}`, doneKey(game)]) records.remove(key);
}
