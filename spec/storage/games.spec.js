import { makeDeck } from '../../src/decks/deck.ts';
import { collectBackup } from '../../src/storage/backup.ts';
import { keepCollection, mergeCollection } from '../../src/storage/merging.ts';
import { finish, newGame, play } from '../support/games.js';
import { newDevice, photo, settle } from '../support/storage.js';

describe('A game in storage', () => {
  const photos = ['gran', 'grandad'].map(photo);
  const media = Object.assign({}, ...photos.map(([, set]) => set));
  const pairs = photos.map(([picture]) => ({ id: picture, faces: [{ picture }, { picture }] }));
  const game = newGame({ deck: makeDeck({ id: 'photos', title: '', pairs }) });
  const only = (...games) => ({ games, decks: [], media });
  const { signal } = new AbortController();
  let device, tab, other;

  beforeEach(() => {
    device = newDevice();
    [tab, other] = [device.openTab(), device.openTab()];
  });

  async function linesOfPlay() {
    const games = await Promise.all((await device.keys('game/')).map(device.get));
    return games.map(({ log }) => log.map(({ card }) => card).join()).sort();
  }

  it('frees its photos when it is deleted, and brings them back if it is played on', async () => {
    await mergeCollection(tab, only(game));
    const { save } = tab.games.play(game, signal);
    await settle();
    await other.games.remove(game);
    await settle();
    expect(await device.keys()).toEqual([]);
    await save(play(game, 0));
    expect(await linesOfPlay()).toEqual(['0']);
    expect(await device.keys('media/')).toHaveSize(2);
  });

  it('keeps every line of play once, in whatever order copies arrive', async () => {
    const copies = [play(game, 0), play(game, 1), game, play(game, 1, 2), play(game, 0, 3)];
    await mergeCollection(tab, only(...copies));
    const { collection } = await collectBackup(tab);
    expect(await linesOfPlay()).toEqual(['0,3', '1,2']);
    device = newDevice();
    await mergeCollection(device.openTab(), only(...copies.toReversed().slice(1)));
    await mergeCollection(device.openTab(), collection);
    expect(await linesOfPlay()).toEqual(['0,3', '1,2']);
  });

  it('gives way to the tab that moved first', async () => {
    await mergeCollection(tab, only(game));
    const [here, there] = [tab, other].map(({ games }) => games.play(game, signal));
    const stands = await Promise.all([here.save(play(game, 0)), there.save(play(game, 1))]);
    expect([stands, await linesOfPlay()]).toEqual([[play(game, 0), play(game, 0)], ['0']]);
  });

  it('is marked, backed up and tried again while storage is full', async () => {
    device.broken = new Set(['write', 'local']);
    const done = finish(game);
    await keepCollection(tab, only(done));
    const marks = async () => (await tab.games.finished()).map(({ unsaved }) => unsaved);
    expect([await marks(), tab.isAllSaved]).toEqual([[true], false]);
    const { collection } = await collectBackup(tab);
    expect([collection.games, collection.media]).toEqual([[done], media]);
    device.broken.clear();
    await device.clock.advance(5000);
    expect([await marks(), tab.isAllSaved]).toEqual([[false], true]);
    expect([await other.games.load(game.id), await device.keys('media/')]).toEqual([
      done,
      Object.keys(media)
        .sort()
        .map((key) => `media/${key}`),
    ]);
  });

  it('is listed even if its summary is spoilt', async () => {
    await mergeCollection(tab, only(play(game, 0)));
    const summary = await device.get('open/game');
    await device.put('open/game', { version: 1 });
    expect(await tab.games.unfinished()).toEqual([{ ...summary, unsaved: false }]);
    await settle();
    expect([await device.get('open/game'), tab.news]).toEqual([summary, []]);
  });

  it('says so when it cannot be read', async () => {
    device.broken.add('read');
    expect([await tab.games.unfinished(), tab.news]).toEqual([[], ['cannot-read']]);
  });
});

describe('Settings', () => {
  it('are saved once storage has room again', async () => {
    const device = newDevice();
    const tab = device.openTab();
    device.broken.add('local');
    tab.settings.set({ muted: true });
    expect(tab.isAllSaved).toBeFalse();
    device.broken.clear();
    await device.clock.advance(5000);
    expect([tab.isAllSaved, device.openTab().settings.get().muted]).toEqual([true, true]);
  });
});
