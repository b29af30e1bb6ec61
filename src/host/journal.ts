import { appendFileSync, mkdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import * as v from 'valibot';
import { isFailure } from '../common/failure.ts';
import { at } from '../common/list.ts';
import { Count, Id } from '../common/schemas.ts';
import { State } from '../game/state.ts';
import { transition } from '../game/transition.ts';
import { defineDocument } from '../storage/documents/document.ts';
import { replaceFile, type Flush } from './disk.ts';
import { Attendance, Seating } from './seating.ts';

// A room's file: its seating at the deal on the first line, then a line for each change since.

const VERSION = 2;

const SEATING = defineDocument<Seating>({
  folder: 'room.jsonl',
  version: VERSION,
  upgrades: [(old) => ({ ...old, displaced: [], declined: [], idle: 0 })],
  schema: Seating,
  media: () => [],
});

const json = <Output>(schema: v.GenericSchema<unknown, Output>) =>
  v.pipe(v.string(), v.parseJson(), schema);

// Version 1 named neither its version, nor the game and revision of a move.
const Head = json(
  v.pipe(
    v.looseObject({ version: v.optional(v.number(), 1) }),
    v.transform((head): unknown => head),
    SEATING.schema,
  ),
);
const MoveLine = v.object({
  game: v.optional(Id),
  revision: v.optional(Count),
  entry: State.entries.log.item,
  updated: Count,
});
const Line = json(v.union([MoveLine, v.object({ game: Id, change: v.partial(Attendance) })]));

export const journalIn = (folder: string): string => join(folder, SEATING.folder);

export const moveLine = ({ id, revision, log, updated }: State): string =>
  JSON.stringify({ game: id, revision, entry: at(log, log.length - 1), updated });

export const attendanceLine = ({ id }: State, change: Partial<Attendance>): string =>
  JSON.stringify({ game: id, change });

/** The line break comes first, so that a line that was cut short cannot spoil the next. */
export const appendLine = (folder: string, line: string): void =>
  appendFileSync(journalIn(folder), `\n${line}`);

/** Starts the journal afresh. */
export async function writeSeating(folder: string, seating: Seating, flush: Flush) {
  const isNew = mkdirSync(folder, { recursive: true, mode: 0o700 }) !== undefined;
  await replaceFile(journalIn(folder), JSON.stringify({ version: VERSION, ...seating }), flush);
  if (isNew) await flush(dirname(folder));
}

/** Throws if the folder holds no readable room. */
export function readSeating(folder: string): Seating {
  const [head, ...texts] = readFileSync(journalIn(folder), 'utf8').split('\n');
  let seating = v.parse(Head, head);
  const { id, revision } = seating.state;
  // Of two moves with one revision, the first was a copy, or could not be stored and was refused.
  const moves = new Map<number, v.InferOutput<typeof MoveLine>>();
  for (const text of texts) {
    const { success, output: line } = v.safeParse(Line, text);
    if (!success || (line.game ?? id) !== id) continue; // cut short, or from an earlier deal
    if ('change' in line) seating = { ...seating, ...line.change };
    else moves.set(line.revision ?? revision + moves.size + 1, line);
  }

  for (let { state } = seating; ;) {
    const line = moves.get(state.revision + 1);
    const next = line && transition(state, line.entry.seat, line.entry);
    if (!next || isFailure(next)) return { ...seating, state };
    state = { ...next, updated: line.updated };
  }
}
