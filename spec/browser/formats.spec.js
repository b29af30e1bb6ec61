import { readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { ALL, describeIn } from '../support/browser.js';

// Each folder holds what one released format version stored. Never regenerate one.
const VERSIONS = readdirSync('spec/fixtures').filter((name) => name.startsWith('version-'));

describeIn(ALL, 'Stored data', (page) => {
  async function expectWhole() {
    await page.open('#/');
    expect(await page.texts('.lines b')).toEqual([
      'Player 1: 0 · Gentle robot: 0',
      'Cy: 0 · Master robot: 0',
    ]);
    await page.click('.lines li:last-child a');
    await page.until(() => $('[data-card="0"] img').naturalWidth);
    await page.shows('[aria-label="Turn sound on"]');
    await page.go('#/records');
    await page.click('.lines a');
    await page.shows('.review');
    await page.go('#/decks');
    await page.press('Edit Tiere');
    await page.shows('.side');
    expect(
      await page.run(() =>
        $$('.side textarea')
          .map(({ value }) => value)
          .join(),
      ),
    ).toBe('dog,Hund,cat,Katze,bird,Vogel');
    expect(await page.count('[role=alert]')).toBe(0);
  }

  for (const version of VERSIONS) {
    it(`of ${version} opens whole from a backup`, async () => {
      await page.upload('[type=file]', resolve(`spec/fixtures/${version}/backup.flipside`));
      await page.says('Restored: 3 games and 2 decks.');
      await expectWhole();
    });

    it(`of ${version} opens whole from the browser's storage`, async () => {
      await page.run(
        async (json) => {
          const { local, database } = JSON.parse(json, (key, value) =>
            key === 'bytes'
              ? Uint8Array.from(atob(value), (byte) => byte.charCodeAt(0)).buffer
              : value,
          );
          Object.assign(localStorage, local);
          const opening = indexedDB.open('flipside');
          await new Promise((done) => (opening.onsuccess = done));
          const transaction = opening.result.transaction('records', 'readwrite');
          for (const [key, value] of Object.entries(database)) {
            transaction.objectStore('records').put(value, key);
          }
          await new Promise((done) => (transaction.oncomplete = done));
        },
        readFileSync(`spec/fixtures/${version}/storage.json`, 'utf8'),
      );
      await expectWhole();
    });
  }
});
