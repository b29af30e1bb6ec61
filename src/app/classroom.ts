import type { Classroom } from '../screens/classroom.ts';
import { openDesk } from '../storage/desk.ts';
import { openMarkbooks } from '../storage/markbooks.ts';
import type { AppParts } from './parts.ts';
import { soloTable } from './solo-table.ts';

export const openClassroom = ({ storage }: AppParts): Classroom => ({
  markbooks: openMarkbooks(storage),
  saveHomework: async (homework, format) =>
    (await import('./homework-files.ts')).saveHomework(storage, homework, format),
  deskFor: (homework) => openDesk(storage.stores, homework),
  soloTable,
});
