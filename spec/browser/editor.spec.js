import { renameSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Key } from 'selenium-webdriver';
import { range } from '../../src/common/list.ts';
import { ALL, CHROMIUM, describeIn } from '../support/browser.js';
import { importList, phonePhoto } from '../support/decks.js';
import { record } from '../support/playing.js';
import { beLikeAnIpad } from '../support/sound.js';

const edit = async (page, list) => page.go(`#/decks/edit?id=${await importList(page, list)}`);
const written = (page) => page.run(() => $$('.side textarea').map(({ value }) => value));
const focused = (page) => page.run(() => document.activeElement.ariaLabel);

const withControl = (page, key) =>
  page.driver.actions().keyDown(Key.CONTROL).sendKeys(key).keyUp(Key.CONTROL).perform();

/** Leaves by Play, and answers with the faces of each stored pair. */
async function played(page) {
  await page.press('Play');
  const deck = await page.until(() => /setup\?deck=(.*)/.exec(location.hash)?.[1]);
  return (await record(page, `pairs/${deck}/0000`)).map(({ faces }) => faces);
}

describeIn(CHROMIUM, 'Writing on cards', (page) => {
  beforeAll(() => page.resize(1024, 900));

  it('keeps line breaks and the focus, and Ctrl+Z takes back a swap', async () => {
    await edit(page, 'ser - 1\nb - 2\nc - 3');
    await page.click('.side textarea');
    await page.keys(Key.END, Key.ENTER, 'estar');
    await page.press('Swap the sides of pair 1');
    await withControl(page, 'z');
    await page.until(() => $('.side textarea').value === 'ser\nestar');
    await withControl(page, 'y');
    await page.until(() => $('.side textarea').value === '1');
    await page.press('Remove pair 2');
    expect(await focused(page)).toBe('Remove pair 2');
    await page.fill('[aria-label="Pair 2, first side"]', '  ');
    await page.says('not dealt: 1');
    expect((await played(page))[0]).toEqual([{ text: '1' }, { text: 'ser\nestar' }]);
  });

  it('stores a copy only once it is edited, however far it is scrolled', async () => {
    await page.go('#/decks/edit?copy=flags');
    await page.run(() => $('main').scrollTo(0, 5000));
    await page.until(() => $('.pair').dataset.index > 0);
    await page.reload();
    expect(await page.run(() => [location.hash, $('.pair') !== null])).toEqual([
      '#/decks/edit?copy=flags',
      true,
    ]);
  });

  it('gives a photo one caption, crops both sides, and plays only once all are in', async () => {
    await page.open('#/decks/edit');
    const photos = [];
    for (const hue of range(8)) photos.push(await phonePhoto(page, hue * 40));
    const named = join(dirname(photos[0]), 'Grandma_Rose.jpg');
    renameSync(photos[0], named);
    await page.upload('[type=file]', named);
    await page.press('Pair 1, first side: picture and sound');
    await page.press('Crop');
    await page.fill('.sliders input', '2');
    await page.click('dialog:has(.crop) .primary');
    await page.until(() => $('.proof img').naturalHeight === 600);
    await page.press('Close');
    expect(await written(page)).toEqual(['Grandma Rose']);
    await page.fill('.side textarea', 'Rose');
    await page.upload('[type=file]', ...photos.slice(1));
    const pairs = await played(page);
    expect(pairs.map(([{ text }]) => text)).toEqual(['Rose', ...Array(7)]);
    expect(pairs[0][1]).toEqual(pairs[0][0]);
  });

  it('puts a picture that is pasted in a side’s dialog on that side', async () => {
    await edit(page, 'a - 1\nb - 2');
    await page.press('Pair 2, first side: add');
    await page.run(async () => {
      const canvas = new OffscreenCanvas(9, 9);
      canvas.getContext('2d').fillRect(0, 0, 9, 9);
      const clipboardData = new DataTransfer();
      clipboardData.items.add(new File([await canvas.convertToBlob()], 'dot.png'));
      $('dialog').dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
    });
    await page.shows('.proof img');
    await page.press('Close');
    expect((await played(page)).map(([{ picture }]) => Boolean(picture))).toEqual([false, true]);
  });

  it('illustrates a list, offers what is doubtful, and searches in the language of a side', async () => {
    await edit(page, 'the dog - der Hund\nto swim - schwimmen\nbat - der Schläger\nif - wenn');
    await page.press('Add pictures');
    await page.says('2 of 4', 'dialog');
    await page.press('ping pong');
    await page.press('Done');
    await page.press('Pair 4, second side: picture and sound');
    await page.fill('dialog [type=search]', 'fragez');
    await page.press('red question mark');
    await page.until(() => $('.proof img').naturalWidth);
    await page.press('Close');
    expect((await played(page)).map((faces) => faces.map(({ picture = '' }) => picture))).toEqual([
      ['noto/dog.svg', ''],
      ['noto/person-swimming.svg', ''],
      ['noto/ping-pong.svg', ''],
      ['', 'noto/red-question-mark.svg'],
    ]);
  });

  it('takes in another deck, finds its pairs, reads them or says why not, and shares', async () => {
    await edit(page, 'a - 1\nb - 2');
    await beLikeAnIpad(page);
    await page.press('Add a deck');
    await page.fill('dialog select', 'Colours: English');
    await page.press('Add its pairs');
    await page.says('11 pairs', 'h2');
    await page.fill('[type=search]', 'PURP');
    expect(await written(page)).toEqual(['', 'purple']);
    await page.press('Pair 8, second side: listen');
    await page.until(() => window.heard.includes('English'));
    await page.press('Languages and board');
    await page.fill('details select', 'German');
    await page.press('Read the first sides aloud');
    await page.says('no voice for German', '[role=alert]');
    await page.press('Share');
    await page.press('Save as CSV');
    await page.says('a side has no text: 9', '[role=alert]');
  });
});

describeIn(ALL, 'Formulae and readings', (page) => {
  const NAMES = new Map([
    [String.raw`$1\frac{2}{3}$`, '1 2/3'],
    [String.raw`\(25% \times \sqrt{x+16}\)`, '25% × √(x + 16)'],
    ['x^10 + y^2 + z^2 + 2xy = 144', 'x¹⁰ + y² + z² + 2xy = 144'],
    [String.raw`\ce{H2SO4}`, 'H₂SO₄'],
    ['猫[ねこ]', '猫'],
    ['$5 and $6', '$5 and $6'],
    [String.raw`$\frac{<b>}$`, String.raw`$\frac{<b>}$`],
    ['123 + 456 + 789 = 1368', '123 + 456 + 789 = 1368'],
  ]);

  it('are set whole on cards and in print, and named without markup', async () => {
    const texts = [...NAMES.keys()];
    const list = range(4).map((pair) => `${texts[2 * pair]}\t${texts[2 * pair + 1]}`);
    const deck = await importList(page, list.join('\n'));
    await page.open(`#/new?deck=${deck}&pace=tap`);
    // The part, known by its styles, comes while all cards are down.
    await page.until(() =>
      document.adoptedStyleSheets.some(({ cssRules }) => cssRules[0]?.selectorText === '.formula'),
    );
    await page.open(`#/new?deck=${deck}&peek&pace=tap`);
    await page.shows('.words math');
    const labels = await page.values('[data-card]', 'aria-label');
    expect(labels.map((label) => label.slice(4))).toEqual(
      jasmine.arrayWithExactContents([...NAMES.values()]),
    );
    expect(
      await page.run(() => ({
        cut: $$('.words').filter((words) => words.scrollWidth > words.clientWidth + 1).length,
        lines: $('.sum').getClientRects().length,
      })),
    ).toEqual({ cut: 0, lines: 1 });
    await page.open(`#/decks/print?deck=${deck}`);
    expect([await page.count('.sheet math'), await page.texts('.sheet rt')]).toEqual([4, ['ねこ']]);
  });
});
