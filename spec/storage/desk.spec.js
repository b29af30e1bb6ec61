import { newAttempt } from '../../src/homework/attempt.ts';
import { openDesk } from '../../src/storage/desk.ts';
import { clearBoard, homeworkOf, wordsOf } from '../support/homework.js';
import { newDevice } from '../support/storage.js';

describe('A pupil’s desk', () => {
  const homework = homeworkOf(wordsOf(6), { size: 2 });
  const attempt = clearBoard(homework, newAttempt(homework, 'Ann', 'seed'));

  for (const [broken, isKept] of [
    [['local'], true],
    [['write'], true],
    [['local', 'write'], false],
  ]) {
    it(`${isKept ? 'keeps' : 'says that it cannot keep'} an attempt without ${broken.join(' and ')}`, async () => {
      const device = Object.assign(newDevice(), { broken: new Set(broken) });
      const open = () => openDesk(device.openTab().stores, homework);
      const desk = await open();
      expect([await desk.save(attempt), desk.load()]).toEqual([isKept, attempt]);
      expect((await open()).load()).toEqual(isKept ? attempt : undefined);
    });
  }
});
