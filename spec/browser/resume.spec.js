import { setTimeout as sleep } from 'node:timers/promises';
import { ALL, describeIn, launch } from '../support/browser.js';
import { aMiss, play } from '../support/games.js';
import { card, flip, phaseIs, record, shown, storedGame } from '../support/playing.js';

const LINK = '#/new?pairs=6&player=Ann&computer=hard&seed=spec&pace=tap';

/** Makes every write to these stores fail as it would on a full disk. */
const fill = (page, ...stores) =>
  page.run((names) => {
    const full = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
    if (names.includes('database')) IDBObjectStore.prototype.put = full;
    if (names.includes('local')) Storage.prototype.setItem = full;
  }, stores);

describeIn(ALL, 'Resuming', (page) => {
  let game;
  let key;
  beforeEach(async () => {
    await page.open(LINK);
    game = await storedGame(page);
    key = `game/${game.id}`;
  });

  async function expectSameAfterReload() {
    const before = await shown(page);
    await page.reload();
    expect(await shown(page)).toEqual(before);
  }

  it("works mid-turn, during a pause and in the computer's turn", async () => {
    for (const index of aMiss(game)) {
      await flip(page, index);
      await expectSameAfterReload();
    }
    await sleep(650);
    await page.click(card(0));
    await page.until(() => $('[data-seat="1"][aria-current]') && $('[data-state=up]'));
    const first = await page.values('[data-state=up]', 'data-card');
    await page.reload();
    await phaseIs(page, 'viewing');
    expect(await page.values('[data-card]:not([data-state=down])', 'data-card')).toContain(
      first[0],
    );
  });

  it('takes the later of the two stores', async () => {
    await flip(page, 0);
    await page.run(
      (name, stale) => localStorage.setItem(`flipside/${name}`, stale),
      key,
      JSON.stringify(game),
    );
    await expectSameAfterReload();
    await flip(page, aMiss(game)[1]);
    await record(page, key, game);
    await expectSameAfterReload();
  });

  it('keeps both copies if they have diverged', async () => {
    await flip(page, 0);
    await record(page, key, play(game, 5));
    await page.open('#/');
    expect(await page.count('.lines li')).toBe(2);
  });

  it('lists every unfinished game, and continues the latest', async () => {
    await flip(page, 2);
    await page.go('#/new?deck=food&player=Cy');
    await flip(page, 3);
    const latest = await shown(page);
    await page.open('#/');
    expect(await page.texts('.lines b')).toEqual(['Food · 0 of 8 pairs', 'Animals · 0 of 6 pairs']);
    await page.press('Continue');
    await page.shows('[data-board]');
    expect(await shown(page)).toEqual(latest);
  });

  for (const [trouble, bad, words] of [
    ['damaged', { version: 1, log: 7 }, 'damaged'],
    ['newer', { version: 99 }, 'newer Flipside'],
  ]) {
    it(`reports ${trouble} data, leaves it alone, and opens the rest`, async () => {
      await flip(page, 0);
      await record(page, 'game/bad', bad);
      await record(page, 'open/bad', bad);
      const names = ['flipside/settings', `flipside/${key}`];
      await page.run(
        (keys, text) => keys.forEach((name) => localStorage.setItem(name, text)),
        names,
        JSON.stringify(bad),
      );
      await expectSameAfterReload();
      await page.says(words, '[role=alert]');
      await flip(page, aMiss(game)[1]);
      await page.press('Mute');
      await page.open('#/game?id=bad');
      await page.go('#/');
      expect(await page.count('.lines li')).toBe(1);
      expect(await record(page, 'game/bad')).toEqual(bad);
      expect(
        await page.run((keys) => keys.map((name) => JSON.parse(localStorage.getItem(name))), names),
      ).toEqual([bad, bad]);
      await page.press('Continue');
      await page.shows('[aria-label="Turn sound on"]');
    });
  }

  it('plays on with storage full, says so, and keeps what was there', async () => {
    const [one, other] = aMiss(game);
    await flip(page, one);
    const saved = await shown(page);
    await fill(page, 'database', 'local');
    await flip(page, other);
    await page.says('Cannot save', '[role=alert]');
    const unsaved = await shown(page);
    await page.go('#/');
    await page.go(`#/game?id=${game.id}`);
    expect(await shown(page)).toEqual(unsaved);
    await page.reload();
    expect(await shown(page)).toEqual(saved);
  });

  it('loses nothing while one store still works', async () => {
    for (const [index, store] of ['database', 'local'].entries()) {
      await fill(page, store);
      await flip(page, aMiss(game)[index]);
      await expectSameAfterReload();
    }
  });

  it("never lets a tab overwrite another's move", async () => {
    // Another tab's move, as this one would find it if it had not heard of it.
    await record(page, key, play(game, 5));
    await page.click(card(0));
    await page.shows(`${card(5)}[data-state=up]`);
    expect(await page.count('[data-state=up]')).toBe(1);
    expect((await record(page, key)).log).toEqual(play(game, 5).log);
  });
});

describeIn(['chromium', 'firefox'], 'A game', (page) => {
  it('is followed by a second tab', async () => {
    await page.open(LINK);
    const [one, other] = aMiss(await storedGame(page));
    const { driver } = page;
    const [first, address] = [await driver.getWindowHandle(), await driver.getCurrentUrl()];
    await driver.switchTo().newWindow('tab');
    await driver.get(address);
    await flip(page, one);
    await driver.close();
    await driver.switchTo().window(first);
    await page.shows(`${card(one)}[data-state=up]`);
    await flip(page, other);
    expect((await storedGame(page)).log.map((entry) => entry.card)).toEqual([one, other]);
  });

  it('survives a killed browser', async () => {
    const doomed = await launch(page.engine);
    await doomed.open(LINK);
    await flip(doomed, ...aMiss(await storedGame(doomed)));
    const [before, hash] = [await shown(doomed), await doomed.run(() => location.hash)];
    doomed.kill();
    await sleep(500);
    const revived = await launch(page.engine, { profile: doomed.profile });
    await revived.open(hash);
    expect(await shown(revived)).toEqual(before);
    await revived.quit();
  });
});
