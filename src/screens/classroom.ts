import type { Failure } from '../common/failure.ts';
import type { State } from '../game/state.ts';
import type { Homework } from '../homework/homework.ts';
import type { Desk } from '../storage/desk.ts';
import type { Markbooks } from '../storage/markbooks.ts';
import type { Table } from '../table/table.ts';

/** What the screens of teachers and pupils are handed. */
export interface Classroom {
  markbooks: Markbooks;
  saveHomework: (
    homework: Homework,
    format: 'html' | 'scorm',
  ) => Promise<Failure<'homework-too-large' | 'homework-lacks-media'> | null>;
  deskFor: (homework: Homework) => Promise<Desk>;
  /** Runs one person's game, which goes to `save` and to none of the device's lists. */
  soloTable: (opening: State, save: (state: State) => Promise<void>) => Table;
}
