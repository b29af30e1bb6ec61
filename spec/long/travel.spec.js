import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { encode } from 'uqr';
import { readFlipsideFile, writeFlipsideFile } from '../../src/formats/flipside-file.ts';
import { toLinkText } from '../../src/formats/base64.ts';
import { compressShare } from '../../src/formats/share-data.ts';
import { DEFAULTS } from '../../src/storage/documents/settings.ts';
import { range } from '../../src/common/list.ts';
import { digest, seeded, shuffled } from '../../src/game/random.ts';
import { CHROMIUM, describeIn, launch } from '../support/browser.js';
import { cameraFilming, codesOn } from '../support/camera.js';
import { fileOf, importList, photoDeck } from '../support/decks.js';
import { newGame, play, textDeck } from '../support/games.js';
import { finishBoard } from '../support/homework.js';
import { flip, playOn, record, shown } from '../support/playing.js';

/** Runs a second device, whose camera sees these codes. */
async function scanning(codes, act) {
  const other = await launch('chromium', { flags: cameraFilming(codes) });
  await act(other).finally(other.quit);
}

/** Keeps each camera stream that the page is given, after a delay. */
const watchCameras = (page, delay) =>
  page.run((ms) => {
    const open = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
    window.cameras = [];
    navigator.mediaDevices.getUserMedia = async (wanted) => {
      const stream = await open(wanted);
      window.cameras.push({ stream, facing: wanted.video.facingMode });
      return new Promise((done) => setTimeout(done, ms, stream));
    };
  }, delay);

describeIn(CHROMIUM, 'A hand-off', (page) => {
  async function handOver(withDeck = false) {
    const before = await shown(page);
    await page.press('Menu');
    await page.press('Move to another device');
    if (withDeck) await page.press('Send the whole deck too');
    await page.shows(withDeck ? '.qr + small' : '.qr');
    return [before, await codesOn(page)];
  }

  async function expectArrival(film, before, andThen) {
    await scanning(film, async (other) => {
      await other.open('#/receive');
      await other.shows('[data-board]');
      expect(await shown(other)).toEqual(before);
      await andThen?.(other);
    });
  }

  it('carries a 12-pair game in one code, at the very flip', async () => {
    await page.go('#/new?pairs=12&player=Ann&player=Bo&pace=0');
    await playOn(page, undefined, 21);
    const [before, codes] = await handOver();
    expect(codes).toHaveSize(1);
    await expectArrival(codes, before);
  });

  it('carries a game with its 200-pair deck, though a third of the frames are lost', async () => {
    const word = (seed) => (digest(seed) >>> 0).toString(36);
    await page.go(
      `#/new?deck=${await importList(
        page,
        range(200)
          .map((n) => `${word(`q${n}`)}\t${word(`a${n}`)}`)
          .join('\n'),
        'Long list',
      )}`,
    );
    await flip(page, 3);
    const [before, codes] = await handOver(true);
    expect(codes.length).toBeGreaterThan(3);
    const random = seeded('rounds');
    const film = range(8)
      .flatMap(() => shuffled(codes, random))
      .map((code, index) => (index % 3 ? code : null));
    await expectArrival(film, before, async (other) => {
      await other.go('#/decks');
      await other.says('200 pairs');
    });
  });

  it('reads a plain link', async () => {
    const { size, data } = encode('https://school.example/#/new?pairs=3&player=Cy', { border: 4 });
    const path = data
      .flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}` : '')))
      .join('');
    await expectArrival([{ path, modules: size }], {
      phase: 'flipping',
      turn: 0,
      scores: [0],
      cards: Array(6).fill('down'),
    });
  });

  it('switches camera, and releases it even while it is starting', async () => {
    await scanning([null], async (other) => {
      await other.open('#/');
      await watchCameras(other, 400);
      await other.go('#/receive');
      await other.until(() => $('video').checkVisibility());
      await other.press('Other camera');
      await other.until(() => window.cameras.length === 2);
      await other.go('#/');
      await sleep(800);
      const cameras = await other.run(() =>
        window.cameras.map(({ stream, facing }) => [facing, stream.active]),
      );
      expect(cameras).toEqual([
        ['environment', false],
        ['user', false],
      ]);
    });
  });

  it('offers a file or a link without a camera', async () => {
    await page.go('#/new');
    await flip(page, 4);
    const [before] = await handOver();
    const file = await page.download(() => page.press('Save as a file'));
    await page.wipe();
    await page.go('#/receive');
    await page.says('Open a file or paste a link', '[role=alert]');
    await page.upload('[type=file]', file);
    await page.shows('[data-board]');
    expect(await shown(page)).toEqual(before);
  });

  it('carries only the photos that are in play', async () => {
    await page.go(`#/new?pairs=2&deck=${await photoDeck(page, 3)}`);
    await page.press('Menu');
    await page.press('Move to another device');
    const file = await page.download(() => page.press('Save as a file'));
    const { decks, media } = readFlipsideFile(readFileSync(file));
    expect([decks, Object.keys(media).length]).toEqual([[], 2]);
  });

  it("rematches with the moved game's own cards, if the deck here is older", async () => {
    const rows = (word) => [
      ['dog', word],
      ['cat', 'Katze'],
    ];
    const game = newGame({ deck: textDeck(rows('Hund')), pairs: 2, open: true });
    for (const arrival of [{ decks: [textDeck(rows('Hunt'))] }, { games: [game] }]) {
      const data = toLinkText(await compressShare({ games: [], decks: [], ...arrival }));
      await page.go(`#/receive?data=${data}`);
      await page.until(() => !location.hash.startsWith('#/receive'));
    }
    await finishBoard(page, rows('Hund'));
    await page.until((id) => /^#.game/.test(location.hash) && !location.hash.endsWith(id), game.id);
    await page.shows('[data-state=open]');
    expect((await page.values('[data-card]', 'data-face')).sort()).toEqual(
      rows('Hund').flat().sort(),
    );
  });

  it('lets a later edit of a deck replace it', async () => {
    for (const [updated, word] of ['Hunt', 'Hund'].entries()) {
      const decks = [textDeck([['dog', word]], { updated })];
      await page.go(`#/receive?data=${toLinkText(await compressShare({ games: [], decks }))}`);
      if (updated > 0) await page.press('Replace it');
      await page.until(() => location.hash === '#/setup?deck=words');
    }
    expect(await record(page, 'deck/')).toEqual(['deck/words']);
    expect(JSON.stringify(await record(page, 'pairs/words/0000'))).toContain('Hund');
  });
});

const keysIn = (page) =>
  Promise.all(['game/', 'deck/', 'media/'].map((folder) => record(page, folder)));

async function restore(page, file) {
  await page.open('#/settings');
  await page.upload('[type=file]', file);
  await page.until(() => $('[role=status]').textContent || $('[role=alert]'));
}

describeIn(CHROMIUM, 'A backup', (page) => {
  let file;
  let held;
  beforeEach(async () => {
    await page.go(`#/new?deck=${await photoDeck(page, 2)}&pace=0`);
    await playOn(page);
    await page.go('#/new');
    await flip(page, 0);
    await page.press('Mute');
    await page.go('#/settings');
    file = await page.download(() => page.press('Save a backup'));
    held = await keysIn(page);
  });

  it('holds everything, merges with what is there, and is safe to repeat', async () => {
    await page.wipe();
    await importList(page, 'a - b\nc - d');
    await restore(page, file);
    await page.says('Restored: 2 games and 1 deck.');
    const merged = await keysIn(page);
    expect(merged).toEqual([held[0], jasmine.arrayContaining(held[1]), held[2]]);
    expect(merged[1]).toHaveSize(2);

    await page.go('#/');
    await page.press('Continue');
    await page.shows('[aria-label="Turn sound on"]');
    await playOn(page, [0], 1);
    const further = await record(page, held[0][0]);
    await restore(page, file);
    expect([await keysIn(page), await record(page, held[0][0])]).toEqual([merged, further]);
  });

  it('says what it restored in the language that it brought', async () => {
    const backup = { games: [], decks: [], media: {}, settings: { ...DEFAULTS, lang: 'de' } };
    await restore(page, fileOf('de.flipside', writeFlipsideFile(backup)));
    await page.says('Optionen', 'h1');
    expect(await page.texts('[role=status]')).toEqual([jasmine.stringMatching(/^Geladen/)]);
  });

  it('keeps every line of play, if it holds several copies of one game', async () => {
    const game = newGame();
    const games = [play(game, 0), play(game, 1), game, play(game, 1, 2), play(game, 0, 3)];
    await page.wipe();
    await restore(
      page,
      fileOf('copies.flipside', writeFlipsideFile({ games, decks: [], media: {} })),
    );
    const flips = [];
    for (const key of await record(page, 'game/')) {
      flips.push((await record(page, key)).log.map(({ card }) => card).join());
    }
    expect(flips.sort()).toEqual(['0,3', '1,2']);
  });

  it('says what it had to go without', async () => {
    await page.go(`#/new?deck=${held[1][0].slice('deck/'.length)}`);
    await page.run(() => (IDBDatabase.prototype.transaction = null));
    await page.go('#/settings');
    const partial = await page.download(() => page.press('Save a backup'));
    await page.says('lacks your stored games and decks', '[role=alert]');
    await page.wipe();
    await restore(page, partial);
    expect((await record(page, 'game/')).length).toBeGreaterThan(0);
  });

  it('holds a game that storage turned down', async () => {
    await page.run(() => (IDBObjectStore.prototype.put = Storage.prototype.setItem = null));
    await page.go('#/new');
    await page.go('#/settings');
    const later = await page.download(() => page.press('Save a backup'));
    await restore(page, later);
    expect(await record(page, 'game/')).toHaveSize(3);
  });

  it('leaves all as it was if storage fills up during a restore', async () => {
    await page.wipe();
    await importList(page, 'a - b\nc - d');
    const before = await keysIn(page);
    const fillAfter = (writes) =>
      page.run((most) => {
        const { put } = IDBObjectStore.prototype;
        IDBObjectStore.prototype.put = function (...args) {
          const request = put.apply(this, args);
          if (most-- === 0) request.onsuccess = () => this.transaction.abort();
          return request;
        };
      }, writes);
    await page.open('#/settings');
    await fillAfter(4);
    await page.upload('[type=file]', file);
    await page.says('Nothing was changed', '[role=alert]');
    expect(await keysIn(page)).toEqual(before);
  });
});
