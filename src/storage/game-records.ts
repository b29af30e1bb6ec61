import * as v from 'valibot';
import type { MediaSet } from '../decks/media.ts';
import { continues, movesOf } from '../game/replay.ts';
import { State } from '../game/state.ts';
import { summarise, type GameSummary } from '../game/summary.ts';
import type { Records } from './database.ts';
import { GAME_SUMMARY } from './documents/game-summary.ts';
import { GAME } from './documents/game.ts';
import { familyOf, freeId } from './forks.ts';
import { putMedia } from './media.ts';
import { readStored, type Report } from './stores.ts';

// What one transaction does with a game: its state, and its summary beside it.

export type GameName = Pick<State, 'id' | 'deck'>;

const ThisVersion = v.pick(State, ['version']);

export const gameKey = (id: string) => GAME.folder + id;
export const doneFolder = (deck?: string) => (deck === undefined ? 'done/' : `done/${deck}/`);
const doneKey = ({ id, deck }: GameName) => doneFolder(deck.id) + id;
const openKey = ({ id }: GameName) => GAME_SUMMARY.folder + id;

export function putGame(records: Records, state: State): State {
  const summary = summarise(state);
  records.put(gameKey(state.id), state);
  records.put(summary.done ? doneKey(state) : openKey(state), summary);
  if (summary.done) records.remove(openKey(state));
  return state;
}

export const readGame = async (records: Records, id: string, report?: Report) =>
  readStored(GAME, await records.get(gameKey(id)), report);

/** Stores a copy of a game and destroys nothing: one that went another way gets a new id. */
export const mergeGame = async (records: Records, copy: State, media: MediaSet) =>
  mergeAmong(records, await familyOf(records, GAME.folder, copy.id), copy, media);

/** The same, given the ids of its family. */
export async function mergeAmong(
  records: Records,
  ids: string[],
  copy: State,
  media: MediaSet,
): Promise<State> {
  await putMedia(records, GAME.media(copy), media);
  const family = (await Promise.all(ids.map((id) => readGame(records, id))))
    .filter((game) => game !== undefined)
    .sort((one, other) => Number(other.id === copy.id) - Number(one.id === copy.id));
  const further = family.find((game) => continues(game, copy));
  if (further) return further;
  const earlier = family.find((game) => continues(copy, game));
  return putGame(records, { ...copy, id: earlier?.id ?? freeId(copy.id, ids, movesOf(copy)) });
}

/** Writes without waiting to read, and throws to undo that unless the stored game was behind. */
export async function advanceGame(records: Records, next: State): Promise<State> {
  const before = records.get(gameKey(next.id));
  putGame(records, next);
  // Opening the game has checked this record, and a flip has no time to check it again.
  const stored = await before;
  if (v.is(ThisVersion, stored) && continues(next, stored as State)) return next;
  throw new Error('The stored game is not the one that this move follows');
}

/** If another tab has moved first, its game stands. Moves that only this tab showed are kept. */
export async function reconcileGame(
  records: Records,
  next: State,
  media: MediaSet,
  report: Report,
): Promise<State> {
  await putMedia(records, GAME.media(next), media);
  const stored = await records.get(gameKey(next.id));
  const rival = readStored(GAME, stored, report);
  if (stored === undefined || (rival && continues(next, rival))) return putGame(records, next);
  const shown = { ...next, log: next.log.slice(0, -1) }; // nobody has seen the last move
  if (!rival || !continues(rival, shown)) await mergeGame(records, next, media);
  return rival ?? next;
}

export function removeGame(records: Records, game: GameName) {
  for (const key of [gameKey(game.id), openKey(game), doneKey(game)]) records.remove(key);
}

/** The summaries in a folder, and the games whose summaries could not be read. */
export async function readSummaries(records: Records, folder: string, report: Report) {
  const stored = (await records.under(folder)).map((each) => readStored(GAME_SUMMARY, each));
  const summaries: GameSummary[] = stored.filter((summary) => summary !== undefined);
  const keys = summaries.length < stored.length ? await records.keysUnder(folder) : [];
  const ids = keys.filter((_, index) => !stored[index]).map((key) => key.replace(/.*\//s, ''));
  const games = await Promise.all(ids.map((id) => readGame(records, id, report)));
  return { summaries, unsummarised: games.filter((game) => game !== undefined) };
}
