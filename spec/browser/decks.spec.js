import { inflateSync } from 'node:zlib';
import { readdirSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { range } from '../../src/common/list.ts';
import { ALL, CHROMIUM, describeIn } from '../support/browser.js';
import { fileOf, importList, photoDeck, silence } from '../support/decks.js';
import { flip, phaseIs, playOn, record, shown, storedGame } from '../support/playing.js';

const sides = (page) => page.run(() => $$('.side textarea').map(({ value }) => value));
const placeOf = ({ cards }, text) => cards.findIndex(({ face }) => face.text === text);

describeIn(ALL, 'Importing', (page) => {
  it('previews a paste at once, lists what it leaves out, and can be corrected', async () => {
    await page.open('#/decks/import');
    await page.fill('textarea', 'a<b,<img src=x>,one\nlonely\ndog,Hund,two\ncat,Katze,three');
    await page.shows('[data-pair]');
    expect(await page.texts('[data-side]')).toEqual([
      'a<b',
      '<img src=x>',
      'dog',
      'Hund',
      'cat',
      'Katze',
    ]);
    expect((await page.texts('[role=alert]')).join()).toContain('Line 2: only one side. lonely');
    await page.fill('details .labelled:nth-child(4) select', '3: one');
    await page.says('three', '[data-side]');
  });

  it('reads a file that Excel saved on Windows, and names what is wrong with others', async () => {
    await page.open('#/decks/import');
    await page.upload(
      '[type=file]',
      fileOf('list.csv', Buffer.from('egg;\x9cuf\r\n007;5 \x80\r\n', 'latin1')),
    );
    await page.shows('[data-pair]');
    expect(await page.texts('[data-side]')).toEqual(['egg', 'œuf', '007', '5 €']);
    await page.upload('[type=file]', fileOf('cut.h5p', 'PK\x03\x04 and no more'));
    await page.says('cut off', '[role=alert]');
    expect([await page.count('[data-pair]'), await record(page, 'deck/')]).toEqual([0, []]);
  });

  it('leads to a game in which either 4 takes either sum', async () => {
    await importList(page, '2+2 → 4\n1+3 → 4');
    await page.click('.launch button');
    const game = await storedGame(page);
    const sum = placeOf(game, '2+2');
    await flip(
      page,
      sum,
      game.cards.findIndex(({ side, pair }) => side === 1 && pair !== game.cards[sum].pair),
    );
    expect((await shown(page)).scores[0]).toBe(2);
    expect(await page.values('[data-card]', 'data-back')).toEqual(['0', '0', '1', '1']);
  });

  it('fits any text on its card', async () => {
    const texts = [
      'W',
      'Donaudampfschifffahrtsgesellschaft',
      'WWW MMM WOMMW',
      'The quick brown fox jumps over the lazy dog, twice.',
      'مرحبا بكم في اللعبة',
      '今日はとても良い天気ですね',
      '猫',
      'word '.repeat(60),
    ];
    await page.go(
      `#/new?deck=${await importList(page, texts.map((text) => `${text}\t${text}`).join('\n'))}&peek&pace=tap`,
    );
    const overflowing = await page.run(() =>
      $$('.words')
        .filter(
          (words) =>
            words.offsetHeight > words.parentNode.clientHeight ||
            words.scrollWidth > words.clientWidth + 1,
        )
        .map(({ textContent }) => textContent),
    );
    expect([await page.count('.words'), overflowing]).toEqual([16, []]);
  });

  it('turns photos into pairs: upright, scaled down and without their location', async () => {
    const deck = await photoDeck(page, page.engine === 'chromium' ? 30 : 2);
    const keys = await record(page, 'media/');
    await page.go(`#/new?deck=${deck}&pairs=2`);
    await flip(page, 0);
    const size = await page.until(
      () =>
        $('[data-card] img').naturalWidth && [
          $('[data-card] img').naturalWidth,
          $('[data-card] img').naturalHeight,
        ],
    );
    expect([keys.length, size]).toEqual([page.engine === 'chromium' ? 30 : 2, [540, 720]]);
    expect(await record(page, keys[0])).not.toContain('GPS');
  });
});

describeIn(
  CHROMIUM,
  'The editor',
  (page) => {
    beforeEach(() => page.resize(1024, 900));

    it('adds, edits, swaps, reorders and removes pairs, with undo, saving as it goes', async () => {
      await page.go(`#/decks/edit?id=${await importList(page, 'a - 1\nb - 2')}`);
      await page.press('Add a pair');
      await page.keys('cat');
      await page.press('Swap the sides of pair 1');
      await page.drag('.pair:nth-child(3) .handle', '.pair:nth-child(1) .handle');
      await page.press('Remove pair 3');
      expect(await sides(page)).toEqual(['cat', '', '1', 'a']);
      await page.press('Undo');
      await sleep(200);
      await page.reload();
      expect(await sides(page)).toEqual(['cat', '', '1', 'a', 'b', '2']);
    });

    it('scrolls while a pair is dragged to the edge, and takes the drop anywhere on a row', async () => {
      const list = range(60).map((n) => `q${n} - a${n}`);
      const deck = await importList(page, list.join('\n'));
      await page.go(`#/decks/edit?id=${deck}`);
      const drag = () => page.driver.actions();
      const origin = await page.find('.pair .handle');
      await drag().move({ origin }).press().move({ x: 300, y: 890, duration: 50 }).perform();
      await page.until(() => $('main').scrollTop + innerHeight >= $('main').scrollHeight - 1);
      await drag()
        .move({ origin: await page.find('.pair:last-child textarea') })
        .release()
        .perform();
      expect((await sides(page)).slice(-4)).toEqual(['q59', 'a59', 'q0', 'a0']);
    });

    it('lets go of a pair that was picked up when another is removed', async () => {
      await page.go(`#/decks/edit?id=${await importList(page, 'a - 1\nb - 2\nc - 3')}`);
      await page.press('Move pair 2');
      await page.press('Remove pair 1');
      await page.press('Bin');
      expect(await sides(page)).toEqual(['b', '2', 'c', '3']);
    });

    it('takes no edit once it has been left', async () => {
      const deck = await importList(page, 'a - 1\nb - 2');
      await page.go(`#/decks/edit?id=${deck}`);
      await page.run(() => {
        const remove = $('[aria-label="Remove pair 1"]');
        addEventListener('hashchange', () => remove.click());
      });
      await page.go('#/records');
      expect(await record(page, `pairs/${deck}/0000`)).toHaveSize(2);
    });

    it('places built-in art by a drag or two taps, and bins it', async () => {
      await page.go(`#/decks/edit?id=${await importList(page, 'a - 1\nb - 2')}`);
      await page.fill('.tray select', 'Animals');
      await page.drag('[aria-label=fox]', '.side .thumb');
      await page.press('ant');
      await page.click('.pair:nth-child(2) .thumb');
      const pictures = () =>
        page.run(() =>
          $$('.side').map((side) => side.querySelector('img')?.src.split('/').pop() ?? ''),
        );
      expect(await pictures()).toEqual(['fox.svg', '', 'ant.svg', '']);
      await page.drag('.side .thumb', '[data-zone=bin]');
      expect(await pictures()).toEqual(['', '', 'ant.svg', '']);
    });

    it('draws only the rows in sight of a huge deck, and saves an edit at its end', async () => {
      await page.go(
        `#/decks/edit?id=${await importList(
          page,
          range(3000)
            .map((n) => `q${n}\ta${n}`)
            .join('\n'),
        )}`,
      );
      await page.run(() => $('main').scrollTo(0, 1e9));
      await page.fill('[aria-label="Pair 3000, second side"]', 'last');
      expect(await page.count('.pair')).toBeLessThan(40);
      await sleep(200);
      const pages = await record(page, 'pairs/');
      expect((await record(page, pages.at(-1))).at(-1).faces[1]).toEqual({ text: 'last' });
    });

    it('records a sound, and keeps a miss up until a sound has ended', async () => {
      const deck = await importList(page, 'a - 1\nb - 2');
      await page.go(`#/decks/edit?id=${deck}`);
      await page.press('Pair 1, first side: picture and sound');
      await page.press('Record');
      await sleep(700);
      await page.press('Stop recording');
      await page.press('Remove the sound');
      const [recording] = await record(page, 'media/');
      expect((await record(page, recording)).slice(8, 12)).toBe('WAVE');
      // iOS offers no sound whose ending is not listed.
      await page.upload('dialog [accept*=".m4a"]', silence(2));
      await page.says('Remove the sound', 'dialog');
      await page.go(`#/new?deck=${deck}&pace=100`);
      const game = await storedGame(page);
      await flip(page, placeOf(game, 'b'), placeOf(game, 'a'));
      await sleep(600);
      expect((await shown(page)).phase).toBe('viewing');
      await phaseIs(page, 'flipping');
    });

    it('leaves a saved game whole when its deck is deleted, and frees the photos after it', async () => {
      await page.go(`#/new?deck=${await photoDeck(page, 2)}`);
      await flip(page, 0);
      await page.go('#/decks');
      await page.press('Delete My deck');
      await page.press('Delete');
      await page.until(() => !$('[aria-label^=Delete]'));
      await page.open('#/');
      await page.press('Continue');
      await page.until(() => $('[data-card] img').naturalWidth);
      await page.go('#/');
      await page.press('Delete: 1.');
      await page.press('Delete');
      await sleep(500);
      expect(await record(page, 'media/')).toEqual([]);
    });

    it('offers a rematch, and a game from Home, after the deck is deleted', async () => {
      await importList(page, 'a\nb');
      await page.click('.launch button');
      await page.go(`#/new?deck=${(await storedGame(page)).deck.id}&pace=0`);
      await playOn(page);
      const game = await page.run(() => location.hash);
      await page.go('#/decks');
      await page.press('Delete Words');
      await page.press('Delete');
      await page.until(() => !$('[aria-label^=Delete]'));
      await page.go(game);
      await page.press('Again');
      await phaseIs(page, 'flipping');
      expect(await page.count('[data-card]')).toBe(4);
      await page.go('#/');
      expect(await page.texts('.tile:has(:checked)')).toEqual(['Animals']);
    });

    it('rotates through a deck that is larger than the board', async () => {
      const deck = await importList(page, [...'abcdef'].join('\n'));
      await page.go(`#/new?deck=${deck}&pairs=3&pace=0`);
      await playOn(page);
      const { cards: first } = await storedGame(page);
      await page.press('Next words');
      await phaseIs(page, 'flipping');
      const { cards: second } = await storedGame(page);
      expect(new Set([...first, ...second].map(({ face }) => face.text)).size).toBe(6);
    });

    it('exports a file that comes back whole, and CSV', async () => {
      const deck = await photoDeck(page, 2);
      const before = [await record(page, `pairs/${deck}/0000`), await record(page, 'media/')];
      await page.go(`#/send?deck=${deck}`);
      await page.says('too large for a QR code', '[role=alert]');
      const file = await page.download(() => page.press('Save as a file'));
      await page.wipe();
      await page.go('#/decks/import');
      await page.upload('[type=file]', file);
      await page.until(() => $('[data-side] img').naturalWidth);
      await page.press('Save and play');
      await page.shows('.launch');
      expect([await record(page, `pairs/${deck}/0000`), await record(page, 'media/')]).toEqual(
        before,
      );

      await page.go(`#/send?deck=${await importList(page, 'dog\tHund\ncat\tKatze')}`);
      expect(readFileSync(await page.download(() => page.press('Save as CSV')), 'utf8')).toContain(
        'Hund',
      );
    });

    it('offers a link from disk only with a public address, and the link carries the deck', async () => {
      const deck = await importList(page, 'dog - Hund\ncat - Katze', 'Tiere');
      await page.go(`#/send?deck=${deck}`);
      expect(await page.count('[type=url]')).toBe(0);
      await page.go('#/settings');
      await page.fill('[type=url]', 'localhost:8080');
      await page.says('could not open', '[role=alert]');
      await page.fill('[type=url]', 'school.example/flipside/');
      await page.go(`#/send?deck=${deck}`);
      const link = await page.run(() => $('[type=url]').value);
      expect(link).toMatch(/^https:\/\/school\.example\/flipside\/#\/receive\?data=/);
      await page.wipe();
      await page.go(new URL(link).hash);
      await page.says('Tiere', '.tile:has(:checked)');
    });

    it('deals every built-in deck', async () => {
      await page.go('#/setup');
      const sizes = {};
      for (const deck of [
        'animals',
        'flags',
        'food',
        'nature',
        'seaside',
        'things',
        'vehicles',
        'countries',
        'sums',
        'times',
        'letters',
        'words-ja',
        'words-ar',
        'words-de-colours',
      ]) {
        await page.go(`#/new?deck=${deck}&pairs=100`);
        sizes[deck] = (await page.count('[data-card]')) / 2;
      }
      expect(sizes).toEqual({
        animals: 68,
        flags: 100,
        food: 44,
        nature: 32,
        seaside: 18,
        things: 48,
        vehicles: 29,
        countries: 100,
        sums: 55,
        times: 45,
        letters: 26,
        'words-ja': 100,
        'words-ar': 100,
        'words-de-colours': 9,
      });
    });
  },
  () => ({ flags: ['--use-fake-device-for-media-stream', '--use-fake-ui-for-media-stream'] }),
);

/** Firefox packs a PDF's objects into streams. */
function pagesIn(pdf) {
  const text = pdf.toString('latin1');
  const packed = [...text.matchAll(/\/ObjStm.*?stream\r?\n(.*?)endstream/gs)];
  const objects = packed.map(([, bytes]) => inflateSync(Buffer.from(bytes, 'latin1')));
  return [text, ...objects].join().match(/\/Type \/Page\b/g).length;
}

// WebKit's driver cannot print.
describeIn(['chromium', 'firefox'], 'On paper', (page) => {
  for (const [paper, width, height] of [
    ['A4', 21, 29.7],
    ['Letter', 21.59, 27.94],
  ]) {
    it(`every six pairs take a front and a back of ${paper}`, async () => {
      await page.go('#/decks/print?deck=seaside');
      const pdf = Buffer.from(await page.driver.printPage({ width, height }), 'base64');
      expect(pagesIn(pdf)).toBe(6);
    });
  }
});

describeIn(ALL, 'Printing', (page) => {
  it('opens the dialog once every picture is there', async () => {
    await page.go('#/decks/print?deck=flags');
    await page.run(() => {
      window.print = () =>
        (window.printed = $$('.sheet img').filter((img) => img.naturalWidth).length);
      $('.panel .primary').click();
    });
    expect(await page.until(() => window.printed)).toBe(2 * readdirSync('dist/cards/flags').length);
  });

  it('keeps every word whole', async () => {
    const rows = ['Mom\tдостопримечательность', 'sein\t"bin\nbist\nist\nsind\nseid\nsind"'];
    await page.go(`#/decks/print?deck=${await importList(page, rows.join('\n'))}`);
    const fits = await page.run(() =>
      $$('.sheet .words').map(
        (words) =>
          words.scrollWidth <= words.clientWidth &&
          words.offsetHeight <= words.parentNode.clientHeight &&
          !words.textContent.includes('\u00ad'),
      ),
    );
    expect(fits).toEqual([true, true, true, true]);
  });
});
