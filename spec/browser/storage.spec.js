import { readFileSync } from 'node:fs';
import { range } from '../../src/common/list.ts';
import { readFlipsideFile } from '../../src/formats/flipside-file.ts';
import { ALL, CHROMIUM, describeIn, FROM_DISK } from '../support/browser.js';
import { fileOf, importList, phonePhoto, photoDeck } from '../support/decks.js';
import { flip, playOn, record } from '../support/playing.js';
import { serveSite } from '../support/site.js';

const numbered = (count) =>
  range(count)
    .map((n) => `q${n}\ta${n}`)
    .join('\n');
const FIRST = '[aria-label="Pair 1, first side"]';
const SECOND = '[aria-label="Pair 2, first side"]';
const valueOf = (page, selector) => page.until((wanted) => $(wanted)?.value, selector);
const picturesShow = (page, selector, count) =>
  page.until(
    (wanted, all) => $$(wanted).filter((image) => image.naturalWidth).length === all,
    selector,
    count,
  );

async function deleteFirst(page, name) {
  const before = await page.count(`[aria-label^="${name}"]`);
  await page.press(name);
  await page.press('Delete');
  await page.until((wanted, count) => $$(`[aria-label^="${wanted}"]`).length < count, name, before);
}

describeIn(ALL, 'An edit', (page) => {
  it('can follow a page that was left in the middle of storing', async () => {
    const deck = await importList(page, numbered(2));
    for (let visit = 0; visit < 4; visit++) await page.open(`#/new?deck=${deck}`);
    await page.open(`#/decks/edit?id=${deck}`);
    expect(await page.count(FIRST)).toBe(1);
  });

  it('is there after a reload in the same instant', async () => {
    await page.go(`#/decks/edit?id=${await importList(page, numbered(500))}`);
    for (const text of ['one', 'two', 'three']) {
      await page.run(
        (selector, value) => {
          for (const typed of [value.slice(0, 2), value]) {
            $(selector).value = typed;
            $(selector).dispatchEvent(new Event('input'));
          }
          $('main').dataset.left = '';
          setTimeout(() => location.reload());
        },
        FIRST,
        text,
      );
      await page.shows('main:not([data-left]) .side');
      expect(await valueOf(page, FIRST)).toBe(text);
    }
    expect(await record(page, 'deck/')).toHaveSize(1);
  });

  it('is stored after the connection to the database is lost', async () => {
    const deck = await importList(page, numbered(2));
    await page.go(`#/decks/edit?id=${deck}`);
    await page.run(() => {
      const { transaction } = IDBDatabase.prototype;
      IDBDatabase.prototype.transaction = function (...args) {
        IDBDatabase.prototype.transaction = transaction;
        this.close();
        return transaction.apply(this, args);
      };
    });
    await page.fill(FIRST, 'new');
    await page.until(() => !Object.keys(localStorage).some((key) => key.includes('edits/')));
    expect((await record(page, `pairs/${deck}/0000`))[0].faces[0].text).toBe('new');
    expect(await page.count('[role=alert]')).toBe(0);
  });

  it('stores a grainy photo compactly, and keeps a drawing see-through', async () => {
    const drawn = (opaque) =>
      page.run((all) => {
        const canvas = Object.assign(document.createElement('canvas'), { width: 720, height: 540 });
        const image = new ImageData(720, 540);
        image.data.forEach((_, n) => {
          const isDrawn = all || n < 40_000;
          image.data[n] = n % 4 === 3 ? 255 * isDrawn : 100 + 60 * Math.random();
        });
        canvas.getContext('2d').putImageData(image, 0, 0);
        return canvas.toDataURL().split(',')[1];
      }, opaque);
    await page.go('#/decks/edit');
    const stored = [];
    for (const opaque of [true, false]) {
      await page.upload(
        '[type=file]',
        fileOf('photo.png', Buffer.from(await drawn(opaque), 'base64')),
      );
      await picturesShow(page, '.side img', opaque ? 2 : 4);
      const key = (await record(page, 'media/')).find((each) => each !== stored[0]?.key);
      stored.push({ key, bytes: await record(page, key) });
    }
    expect(stored[0].bytes.length).toBeLessThan(250_000);
    expect(stored[1].bytes.slice(0, 16)).toMatch(/PNG|WEBP/);
  });
});

describeIn(CHROMIUM, 'Storage', (page) => {
  const backUp = async () => {
    await page.go('#/settings');
    return readFlipsideFile(readFileSync(await page.download(() => page.press('Save a backup'))));
  };

  it('has the photo of a pair that is brought back after another tab cleaned up', async () => {
    await importList(page, numbered(2), 'Other');
    await page.go(`#/decks/edit?id=${await photoDeck(page, 2)}`);
    await page.press('Remove pair 1');
    await page.inOtherTab('#/decks', () => deleteFirst(page, 'Delete Other'));
    expect(await record(page, 'media/')).toHaveSize(1);
    await page.press('Undo');
    await page.says('2 pairs', 'h2');
    await page.reload();
    await picturesShow(page, '.side img', 4);
  });

  it('has the photos of a game that is played on after another tab deleted it', async () => {
    await page.go(`#/new?deck=${await photoDeck(page, 2)}&pace=0`);
    await flip(page, 0);
    await page.inOtherTab('#/', async () => {
      await deleteFirst(page, 'Delete: 1.');
      await page.go('#/decks');
      await deleteFirst(page, 'Delete My deck');
    });
    expect(await record(page, 'media/')).toEqual([]);
    await playOn(page);
    await page.reload();
    await picturesShow(page, '[data-card] img', 4);
  });

  it('marks a deck that it turned down, backs it up, and saves it when it can', async () => {
    await page.go('#/decks/import');
    await page.run(() => {
      window.sound = [IDBObjectStore.prototype.put, Storage.prototype.setItem];
      IDBObjectStore.prototype.put = Storage.prototype.setItem = null;
    });
    await page.fill('textarea', numbered(3));
    await page.press('Save and edit');
    await page.says('Not saved yet', 'h2');
    await page.click('.notice button');
    await page.fill(FIRST, 'edited');
    await page.go('#/decks');
    await page.says('Not saved yet', '.own-deck');
    expect((await backUp()).decks[0].pairs[0].faces[0].text).toBe('edited');
    await page.says('Cannot save', '[role=alert]');

    await page.go('#/decks');
    await page.run(
      () => void ([IDBObjectStore.prototype.put, Storage.prototype.setItem] = window.sound),
    );
    await page.until(() => !$('[role=alert], .unsaved'));
    expect(await record(page, 'deck/')).toHaveSize(1);
  });

  it('holds one deck after it is reopened while photos load, and typed in', async () => {
    const deck = await importList(page, numbered(2));
    const photos = [];
    for (const n of range(12)) photos.push(await phonePhoto(page, n * 7, 3000));
    await page.go(`#/decks/edit?id=${deck}`);
    await page.upload('[type=file]', ...photos);
    await page.go('#/decks');
    await page.go(`#/decks/edit?id=${deck}`);
    await page.fill(FIRST, 'typed');
    await page.says('14 pairs', 'h2');
    await page.reload();
    await page.says('14 pairs', 'h2');
    expect([await valueOf(page, FIRST), await record(page, 'deck/')]).toEqual([
      'typed',
      [`deck/${deck}`],
    ]);
  });

  it("merges two tabs' edits, and tells of a clash", async () => {
    const address = `#/decks/edit?id=${await importList(page, numbered(2))}`;
    // As two windows side by side, of which this one is never told to look again.
    await page.run(() =>
      addEventListener('focus', (event) => event.stopImmediatePropagation(), true),
    );
    await page.go(address);
    const stored = () =>
      page.until(() => !Object.keys(localStorage).some((key) => key.includes('edits/')));
    await page.inOtherTab(address, () => page.fill(SECOND, 'there').then(stored));
    await page.fill(FIRST, 'here');
    await page.until((selector) => $(selector).value === 'there', SECOND);
    expect(await record(page, 'deck/')).toHaveSize(1);

    await page.inOtherTab(address, async () => {
      await page.fill(FIRST, 'theirs');
      await page.press('Play');
      await page.shows('.launch');
    });
    await page.fill(FIRST, 'ours');
    await page.says('both versions are kept', '[role=alert]');
    await page.reload();
    expect(await valueOf(page, FIRST)).toBe('ours');
    await page.go('#/decks');
    await page.says('Words (2)');
  });

  it('leads to a backup while the browser may clear a deck', async () => {
    await page.run(() => (navigator.storage.persist = async () => !(window.asked = true)));
    await page.go('#/');
    expect(
      await page.run(() => [window.asked, $('main').textContent.includes('may delete')]),
    ).toEqual([null, false]);
    await page.go('#/decks/import');
    await page.fill('textarea', numbered(2));
    await page.press('Save and play');
    await page.until(() => window.asked);
    await page.go('#/');
    await page.says('may delete your decks');
    await page.download(() => page.press('Save a backup'));
    await page.until(() => !$('main').textContent.includes('may delete'));
  });

  it('names a backup by the local day', async () => {
    const timezoneId = new Date().getUTCHours() < 11 ? 'Etc/GMT+12' : 'Etc/GMT-14';
    await page.devtools('Emulation.setTimezoneOverride', { timezoneId });
    const file = await page.download(() => page.press('Save a backup'));
    await page.devtools('Emulation.setTimezoneOverride', { timezoneId: '' });
    expect(file).toContain(new Date().toLocaleDateString('sv', { timeZone: timezoneId }));
  });

  it('leaves no Blob URL behind', async () => {
    const deck = await photoDeck(page, 2);
    await page.open('#/settings');
    await page.run(() => {
      const { createObjectURL, revokeObjectURL } = URL;
      window.made = new Map();
      URL.createObjectURL = (blob) => {
        const address = createObjectURL(blob);
        window.made.set(address, 'live');
        return address;
      };
      URL.revokeObjectURL = (address) => window.made.set(address, revokeObjectURL(address));
    });
    await page.go(`#/new?deck=${deck}&computer=easy&pace=0`);
    await page.shows('[data-phase=done]');
    await page.go('#/settings');
    await page.until(() => ![...window.made.values()].includes('live'));
    expect(await page.run(() => window.made.size)).toBeGreaterThanOrEqual(3);
  });

  it('says so each time that a part cannot be loaded', async () => {
    const site = await serveSite();
    page.site = site.url;
    await page.devtools('Page.addScriptToEvaluateOnNewDocument', {
      source: 'delete Navigator.prototype.serviceWorker',
    });
    await page.open('#/settings');
    site.offline = true;
    for (const time of ['first', 'second']) {
      await page.press('Save a backup');
      await page.says('could not be loaded', '[role=alert]');
      await page.click('.notice button');
      expect(await page.count('[role=alert], progress'))
        .withContext(time)
        .toBe(0);
    }
    page.site = FROM_DISK;
    site.close();
  });
});
