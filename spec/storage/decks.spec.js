import { range } from '../../src/common/list.ts';
import { addPair, movePair, removePair, setFace } from '../../src/decks/editing.ts';
import { createDraft } from '../../src/screens/editor/draft.ts';
import { collectBackup } from '../../src/storage/backup.ts';
import { keepCollection, mergeCollection } from '../../src/storage/merging.ts';
import { textDeck } from '../support/games.js';
import { newDevice, photo, settle } from '../support/storage.js';

const rows = (deck) => deck.pairs.map(({ faces }) => faces.map(({ text }) => text).join('-'));
const only = (deck, media = {}) => ({ games: [], decks: [deck], media });

describe('A stored deck', () => {
  const [key, media] = photo('gran');
  const deck = textDeck([
    ['a', '1'],
    ['b', '2'],
    ['c', '3'],
  ]);
  const withPhoto = setFace(0, { picture: key })(deck);
  let device, tab, other;

  beforeEach(async () => {
    device = newDevice();
    [tab, other] = [device.openTab(), device.openTab()];
    await mergeCollection(tab, only(withPhoto, media));
  });

  const afterReload = () => device.openTab().decks.load(deck.id);
  const titles = async () =>
    (await device.openTab().decks.list())
      .map(({ title, namesake }) => `${title} ${namesake}`)
      .sort();

  it('asks the browser to keep it', () => expect(tab.isProtected).toBeTrue());

  it('gets its photo back on undo, though another tab has cleaned it up', async () => {
    const draft = createDraft(await tab.decks.open(deck.id));
    draft.edit(removePair(0));
    await settle();
    await other.decks.remove('some-other-deck');
    await settle();
    expect(await device.keys('media/')).toEqual([]);
    draft.undo();
    await settle();
    expect((await afterReload()).pairs).toEqual(withPhoto.pairs);
    expect(await device.keys('media/')).toEqual([`media/${key}`]);
  });

  it('comes back whole if it is edited after another tab has deleted it', async () => {
    const open = await tab.decks.open(deck.id);
    await other.decks.remove(deck.id);
    await settle();
    open.edit(setFace(2, { text: 'B' }));
    await settle();
    expect(rows(await afterReload())).toEqual(['a-1', 'B-2', 'c-3']);
    expect(await device.keys('media/')).toHaveSize(1);
  });

  it('stays deleted if a photo arrives after its deletion in the same tab', async () => {
    const open = await tab.decks.open(deck.id);
    await tab.decks.remove(deck.id);
    open.edit(addPair({ id: 'late', faces: [{}, {}] }));
    await settle();
    expect(await titles()).toEqual([]);
  });

  it('keeps edits that a reload cut off from the database', async () => {
    const open = await tab.decks.open(deck.id);
    device.slow = true;
    open.edit(setFace(2, { text: 'be' }));
    open.edit(setFace(2, { text: 'bee' }));
    open.edit(movePair(2, 0));
    tab.close();
    device.slow = false;
    expect(rows(await afterReload())).toEqual(['c-3', 'a-1', 'bee-2']);
    expect(device.local.keysUnder('edits/')).toEqual([]);
  });

  it('makes no edit twice, though a killed browser brings it back', async () => {
    const open = await tab.decks.open(deck.id);
    open.edit(setFace(2, { text: 'x' }));
    const [name] = device.local.keysUnder('edits/');
    const stale = device.local.get(name);
    open.edit(setFace(2, { text: 'b' }));
    await settle();
    device.local.set(name, stale);
    expect(rows(await afterReload())).toEqual(rows(deck));
  });

  it('is one deck after two tabs edit different things', async () => {
    const [here, there] = [await tab.decks.open(deck.id), await other.decks.open(deck.id)];
    const draft = createDraft(here);
    draft.edit(setFace(2, { text: 'B' }));
    there.edit(removePair(0));
    there.edit(addPair({ id: 'new', faces: [{ text: 'd' }, { text: '4' }] }));
    there.edit(setFace(1, { text: 'two' }));
    await settle();
    expect(rows(await afterReload())).toEqual(['B-two', 'c-3', 'd-4']);
    draft.undo();
    await settle();
    expect(rows(draft.deck())).toEqual(['b-two', 'c-3', 'd-4']);
    expect([await titles(), tab.news, other.news]).toEqual([['Words 1'], [], []]);
  });

  it('forks, and says so, when two tabs give one side different texts', async () => {
    const [here, there] = [await tab.decks.open(deck.id), await other.decks.open(deck.id)];
    here.edit(setFace(2, { text: 'here' }));
    await settle();
    there.edit(setFace(2, { text: 'there' }));
    await settle();
    there.edit(setFace(4, { text: 'on' }));
    await settle();
    expect(rows(await afterReload())).toEqual(['a-1', 'here-2', 'c-3']);
    expect(rows(await tab.decks.load(there.deck().id))).toEqual(['a-1', 'there-2', 'on-3']);
    expect([await titles(), other.news]).toEqual([['Words 1', 'Words 2'], ['forked']]);
  });

  it('is shared by all who open it in one tab', async () =>
    expect(await tab.decks.open(deck.id)).toBe(await tab.decks.open(deck.id)));

  it('rewrites only the page that an edit touches', async () => {
    const large = textDeck(
      range(1000).map((n) => [`q${n}`, `a${n}`]),
      { id: 'large' },
    );
    await mergeCollection(tab, only(large));
    const open = await tab.decks.open('large');
    await device.put('pairs/large/0000', 'untouched');
    open.edit(setFace(1999, { text: 'last' }));
    await settle();
    expect(await device.get('pairs/large/0000')).toBe('untouched');
    expect((await device.get('pairs/large/0003')).at(-1).faces[1].text).toBe('last');
  });

  it('is not multiplied by backups that hold it under different ids', async () => {
    const first = (await collectBackup(tab)).collection;
    (await tab.decks.open(deck.id)).edit(setFace(2, { text: 'B' }));
    await settle();
    await mergeCollection(tab, first);
    const second = (await collectBackup(tab)).collection;
    for (const backups of [
      [first, second],
      [second, first],
    ]) {
      device = newDevice();
      for (const backup of [...backups, ...backups]) {
        await mergeCollection(device.openTab(), backup);
      }
      expect(await titles()).toEqual(['Words 1', 'Words 2']);
    }
  });

  it('is marked, backed up and tried again while storage is full', async () => {
    const [ownKey, own] = photo('new');
    device.broken = new Set(['write', 'local']);
    await keepCollection(tab, only({ ...setFace(0, { picture: ownKey })(deck), id: 'made' }, own));
    (await tab.decks.open('made')).edit(setFace(2, { text: 'B' }));
    await settle();
    const marks = async () => (await tab.decks.list()).map(({ id, unsaved }) => [id, unsaved]);
    expect([await marks(), tab.isAllSaved]).toEqual([
      [
        ['made', true],
        ['words', false],
      ],
      false,
    ]);
    const { collection, gaps } = await collectBackup(tab);
    expect([collection.decks.map(rows), gaps]).toEqual([[rows(deck), ['a-1', 'B-2', 'c-3']], []]);
    expect(collection.media).toEqual({ ...media, ...own });

    await device.clock.advance(5000);
    device.broken.clear();
    await device.clock.advance(5000);
    expect([tab.isAllSaved, device.clock.timers.size]).toEqual([true, 0]);
    expect(rows(await other.decks.load('made'))).toEqual(['a-1', 'B-2', 'c-3']);
    expect(await device.keys('media/')).toHaveSize(2);
  });

  it('is named as lacking by a backup that cannot read it, or its photo', async () => {
    const gaps = async () => (await collectBackup(device.openTab())).gaps;
    await device.put(`media/${key}`, 'spoilt');
    expect(await gaps()).toEqual([{ cause: 'lacks-media', detail: '1' }]);
    await device.put('pairs/words/0000', []);
    expect(await gaps()).toEqual([{ cause: 'lacks-documents', detail: '1' }]);
    device.broken.add('read');
    expect(await gaps()).toEqual([{ cause: 'lacks-storage' }]);
  });
});
