import { readFileSync } from 'node:fs';
import { ankiPackage } from '../support/anki.js';
import { ALL, CHROMIUM, describeIn } from '../support/browser.js';
import { fileOf, importList, silence } from '../support/decks.js';
import { record } from '../support/playing.js';

/** Chooses from the menu that has this label. */
async function choose(page, label, option) {
  await page.until((name) => {
    $('[data-chosen]')?.removeAttribute('data-chosen');
    const field = $$('.labelled').find((each) => each.firstElementChild.textContent === name);
    return field?.lastElementChild.toggleAttribute('data-chosen');
  }, label);
  await page.fill('[data-chosen]', option);
}

async function save(page) {
  await page.click('[data-save]');
  return page.until(() => /[?&]id=([^&]+)/.exec(location.hash)?.[1]);
}

describeIn(ALL, 'A file that needs a library of its own', (page) => {
  beforeEach(() => page.go('#/decks/import'));

  it('is read in its code page, which can be corrected beside its rows', async () => {
    const russian = Buffer.from('dog;ñîáàêà\r\ncat;êîøêà\r\nmilk;ìîëîêî', 'latin1');
    await page.upload('[type=file]', fileOf('words.csv', russian));
    await page.says('собака', '[data-side]');
    expect(await page.texts('details[open] .raw li')).toContain('dog;собака');
    await choose(page, 'Encoding of the letters', 'windows-1252 · é ü ñ');
    await page.says('ñîáàêà', '[data-side]');
  });

  it("gives an Anki package's sub-deck, with its sound", async () => {
    const notes = [
      { deck: 'German::Food', fields: ['bread', 'Brot'] },
      { deck: 'German::Pets', fields: ['dog', 'Hund[sound:a.wav]'] },
    ];
    const content = await ankiPackage('anki21b', notes, { 'a.wav': readFileSync(silence(1)) });
    await page.upload('[type=file]', fileOf('German.apkg', content));
    await choose(page, 'Anki deck', 'German › Pets');
    await page.says('1 pair', 'h2');
    const id = await save(page);
    expect((await record(page, `deck/${id}`)).title).toBe('Pets');
    expect(await record(page, 'media/')).toHaveSize(1);
  });
});

describeIn(CHROMIUM, 'A list', (page) => {
  beforeEach(() => page.go('#/decks/import'));

  it('keeps its corrections through an edit, and hands none to the next', async () => {
    await page.fill('textarea', 'dog,m,Hund\ncat,f,Katze');
    await page.says('Columns that are not used: Hund (3)', '[role=alert]');
    await choose(page, 'Second side', '3: Hund');
    await page.fill('textarea', 'dog,m,Hund\ncow,f,Kuh');
    expect(await page.texts('[data-side]')).toEqual(['dog', 'Hund', 'cow', 'Kuh']);
    await page.fill('textarea', 'red - rot\nblue - blau');
    expect(await page.texts('[data-side]')).toEqual(['red', 'rot', 'blue', 'blau']);
    expect(await page.count('details[open]')).toBe(0);
  });

  it('updates the deck that it corrects, whose pairs keep their ids', async () => {
    const id = await importList(page, 'dog - Hunt\ncat - Katze\nox - Ochse', 'Pets');
    await page.go('#/decks/import');
    await page.fill('textarea', 'cat - Katze\ndog - Hund');
    await choose(page, 'Save as', 'Update of “Pets”');
    await page.says('Unchanged: 1. Corrected: 1. New: 0. Removed: 1.');
    expect(await save(page)).toBe(id);
    expect(await record(page, `pairs/${id}/0000`)).toEqual([
      { id: '1', faces: [{ text: 'cat' }, { text: 'Katze' }] },
      { id: '0', faces: [{ text: 'dog' }, { text: 'Hund' }] },
    ]);
  });

  it('is pasted as text when a picture of it comes along', async () => {
    const takesPicture = (text) =>
      page.run((plain) => {
        const clipboardData = new DataTransfer();
        clipboardData.setData('text/plain', plain);
        clipboardData.items.add(new File(['GIF89a'], 'image.gif'));
        const paste = new ClipboardEvent('paste', {
          clipboardData,
          bubbles: true,
          cancelable: true,
        });
        return !$('textarea').dispatchEvent(paste);
      }, text);
    const texts = ['dog - Hund', '', 'image.gif', 'https://example.org/dog'];
    const taken = [];
    for (const text of texts) taken.push(await takesPicture(text));
    expect(taken).toEqual([false, true, true, true]);
  });
});
