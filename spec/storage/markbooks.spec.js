import { range } from '../../src/common/list.ts';
import { readFlipsideFile, writeFlipsideFile } from '../../src/formats/flipside-file.ts';
import { newMarkbook, withResults } from '../../src/homework/markbook.ts';
import { collectBackup } from '../../src/storage/backup.ts';
import { openMarkbooks } from '../../src/storage/markbooks.ts';
import { mergeCollection } from '../../src/storage/merging.ts';
import { homeworkOf, resultFor, wordsOf } from '../support/homework.js';
import { newDevice, photo } from '../support/storage.js';

describe('Markbooks', () => {
  const [key, media] = photo('cat');
  const homework = homeworkOf(wordsOf(3));
  homework.deck.pairs[0].faces[0].picture = key;
  const bookWith = (...names) =>
    withResults(
      newMarkbook(homework, 1),
      names.map((name) => resultFor(homework, name)),
    );
  const namesIn = async (tab) =>
    (await openMarkbooks(tab).list()).map(({ results }) => results.map(({ name }) => name));

  let device, tab, markbooks;
  beforeEach(async () => {
    device = newDevice();
    markbooks = openMarkbooks((tab = device.openTab()));
    await markbooks.keep(bookWith('Ann'), media);
  });

  it('lose nothing to another tab, or to giving the homework out again', async () => {
    await Promise.all([
      openMarkbooks(device.openTab()).keep(bookWith('Bo')),
      markbooks.keep(bookWith()),
    ]);
    await markbooks.removeResult(bookWith('Ann'), resultFor(homework, 'Ann'));
    expect(await namesIn(tab)).toEqual([['Bo']]);
  });

  it('hold their pictures until they are deleted', async () => {
    await tab.media.cleanUp();
    expect(await device.keys('media/')).toEqual([`media/${key}`]);
    await markbooks.remove(bookWith());
    expect(await device.keys()).toEqual([]);
  });

  it('are in a backup, which adds to the results that are there', async () => {
    const backup = readFlipsideFile(writeFlipsideFile((await collectBackup(tab)).collection));
    const other = newDevice().openTab();
    await openMarkbooks(other).keep(bookWith('Bo'));
    await mergeCollection(other, backup);
    expect([await namesIn(other), await other.media.find([key])]).toEqual([[['Bo', 'Ann']], media]);
  });

  it('leave one that a newer Flipside stored as it is', async () => {
    await device.put(`homework/${homework.id}`, { version: 99 });
    await markbooks.keep(bookWith('Bo'));
    expect([await namesIn(tab), tab.news]).toEqual([[['Bo']], ['stored-newer']]);
    await markbooks.remove(bookWith());
    expect(await device.get(`homework/${homework.id}`)).toEqual({ version: 99 });
  });

  it('say when they cannot take more', async () => {
    expect(await markbooks.keep(bookWith(...range(1001).map(String)))).toEqual({
      cause: 'too-many-results',
    });
    device.broken.add('write');
    expect(await markbooks.keep(bookWith('Bo'))).toEqual({ cause: 'not-stored' });
    expect(await namesIn(tab)).toEqual([['Ann']]);
  });
});
