import { appendFileSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { isFailure } from '../common/failure.ts';
import { at } from '../common/list.ts';
import { Count, State } from '../game/state.ts';
import { transition } from '../game/transition.ts';
import { Seating } from './seating.ts';

// A room's file: its seating on the first line, then a line for each move since. Writes are
// synchronous. Each takes microseconds, and once it returns, killing the process cannot undo it.

const json = <Output>(schema: v.GenericSchema<unknown, Output>) =>
  v.pipe(v.string(), v.parseJson(), schema);

const Head = json(Seating);
const Line = json(v.object({ entry: State.entries.log.item, updated: Count }));

const fileIn = (folder: string) => join(folder, 'room.jsonl');

/** Replaces the whole file or, if cut short, none of it. */
export function writeSeating(folder: string, seating: Seating): void {
  const file = fileIn(folder);
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  writeFileSync(`${file}.new`, JSON.stringify(seating));
  renameSync(`${file}.new`, file);
}

/** The line break comes first, so that a line that was cut short cannot spoil the next. */
export function appendMove(folder: string, { log, updated }: State): void {
  appendFileSync(
    fileIn(folder),
    `\n${JSON.stringify({ entry: at(log, log.length - 1), updated })}`,
  );
}

/** Throws if the folder holds no readable room. */
export function readSeating(folder: string): Seating {
  const [head, ...lines] = readFileSync(fileIn(folder), 'utf8').split('\n');
  const seating = v.parse(Head, head);
  return { ...seating, state: lines.reduce(replayLine, seating.state) };
}

function replayLine(state: State, text: string): State {
  const line = v.safeParse(Line, text);
  if (!line.success) return state; // cut short, so nobody was shown that move
  const { entry, updated } = line.output;
  const next = transition(state, entry.seat, entry);
  return isFailure(next) ? state : { ...next, updated };
}
