import { systemClock } from '../common/clock.ts';
import type { Classroom } from '../screens/classroom.ts';
import { openTable } from '../table/table.ts';

export const soloTable: Classroom['soloTable'] = (opening, save) =>
  openTable(opening, {
    clock: systemClock,
    save: (state) => save(state).then(() => state),
    think: () => Promise.reject(new Error('No computer has a seat at this table.')),
  });
