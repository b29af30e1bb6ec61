import { readFileSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';
import { unzipSync } from 'fflate';
import { Key } from 'selenium-webdriver';
import { writeHomeworkLink } from '../../src/formats/homework/link.ts';
import { readHomeworkPage } from '../../src/formats/homework/page.ts';
import { readCodes, writeCode } from '../../src/homework/result-code.ts';
import { violations } from '../support/axe.js';
import { ALL, describeIn } from '../support/browser.js';
import { fileOf } from '../support/decks.js';
import { finishBoard, homeworkOf, pairUp, resultFor, rowsShown } from '../support/homework.js';
import { record } from '../support/playing.js';
import { serveSite } from '../support/site.js';

const ROWS = [
  ['dog', 'Hund'],
  ['cat', 'Katze'],
  ['bird', 'Vogel'],
  ['</script>', '<!--<script>'],
];

/** The bytes that an action saves. Only Chromium's driver can follow a download. */
async function savedBy(page, act) {
  await page.run(() => {
    window.saved = null;
    // Pictures get such addresses too, so it is the link that tells which one is saved.
    const [{ createObjectURL }, blobs] = [URL, {}];
    URL.createObjectURL = (blob) => {
      const address = createObjectURL(blob);
      blobs[address] = blob;
      return address;
    };
    HTMLAnchorElement.prototype.click = function () {
      window.saved = blobs[this.href];
    };
  });
  await act();
  const base64 = await page.until(
    () =>
      window.saved &&
      new Promise((done) => {
        const reader = new FileReader();
        reader.onload = () => done(reader.result.split(',')[1]);
        reader.readAsDataURL(window.saved);
      }),
  );
  return Buffer.from(base64, 'base64');
}

const exported = (page, way) => savedBy(page, () => page.click(`[data-export=${way}]`));

async function assignRows(page, rows) {
  await page.go('#/decks/import');
  await page.fill('textarea', rows.map((row) => row.join('\t')).join('\n'));
  await page.fill('.saving input', 'Pets');
  await page.press('Set as homework');
  await page.shows('[data-export]');
}

async function giveName(page, name) {
  await page.click('[data-pupil]');
  await page.keys(name, Key.ENTER);
}

const handedIn = (page) => page.until(() => $('[data-hand-in]')?.textContent);

describeIn(ALL, 'A homework file', (page) => {
  it('plays with its pictures in a sandboxed frame, and asks for nothing', async () => {
    await page.go('#/assign?deck=animals');
    await page.fill('[type=number]', '49');
    await page.fill('label:last-child > [type=number]', '50');
    const site = await serveSite();
    site.changed['homework.html'] = await exported(page, 'html');
    site.changed['mail.html'] = `<link rel="icon" href="data:,">
      <iframe sandbox="allow-scripts" src="homework.html" width="600" height="500"></iframe>`;
    await page.driver.get(`${site.url}mail.html`);
    await page.driver.switchTo().frame(0);

    await giveName(page, 'Ann');
    await page.until(() => $$('[data-card] img').filter((img) => img.naturalWidth).length === 4);
    const faces = new Set(await page.values('[data-card]', 'data-face'));
    await finishBoard(
      page,
      [...faces].map((face) => [face, face]),
    );
    expect(await handedIn(page)).toMatch(/^FSR1-\w+$/);
    await page.says('Nothing can be saved here');
    expect(site.requests).toEqual(['mail.html', 'homework.html']);
    await page.driver.switchTo().defaultContent();
    site.close();
  });
});

describeIn(ALL, 'Homework', (page) => {
  it('goes from a pasted list to a pupil, and comes back as a result', async () => {
    await assignRows(page, ROWS);
    await page.fill('.fields label:nth-child(2) select', '3 pairs');
    expect(await violations(page)).toEqual([]);
    const file = fileOf('Pets.html', await exported(page, 'html'));
    expect(statSync(file).size).toBeLessThan(150_000);

    await page.driver.get(pathToFileURL(file).href);
    await giveName(page, '=Zoë');
    const [missed, other] = await rowsShown(page, ROWS);
    await pairUp(page, missed[0], other[1]);
    await pairUp(page, ...missed);
    await page.reload();
    expect([await page.count('[data-state=matched]'), await page.count('a')]).toEqual([2, 0]);
    await finishBoard(page, ROWS);
    await finishBoard(page, ROWS);
    const code = await handedIn(page);
    expect(await violations(page)).toEqual([]);

    await page.open('#/class');
    const foreign = writeCode(resultFor(homeworkOf(ROWS), 'Cy'));
    await page.fill(
      'textarea',
      `${code.replace(/.{30}/g, '$&\n')}\nBo: ${code.slice(0, -3)}\n${code} ${foreign}`,
    );
    await page.says('Cy', '[role=alert]');
    await page.says('Bo: FSR1', '[role=alert]');
    expect(await violations(page)).toEqual([]);
    await page.reload();
    expect(await page.texts('[data-pupil-row]')).toEqual([jasmine.stringMatching(/^=Zoë 75% 1 /)]);
    expect((await page.texts('.word'))[0]).toBe(missed.join(' – '));
    expect(String(await savedBy(page, () => page.press('Save as CSV')))).toMatch(
      /\n"\u200b=Zoë",75,.*,1,0,0,0\r\n$/,
    );

    await page.inOtherTab('#/class', async () => {
      await page.fill('textarea', writeCode({ ...readCodes(code)[0], name: 'Di' }));
      await page.says('Di', '[data-pupil-row]');
    });
    await page.run(() => dispatchEvent(new Event('focus'))); // not every driver gives a tab the focus
    await page.says('Di', '[data-pupil-row]');

    await page.press('Delete this homework');
    await page.press('Delete');
    await page.says('No homework has been set');
    await page.fill('textarea', code);
    await page.upload('[type=file]', file);
    await page.press('Make a deck');
    await page.says('Pets: the hard ones', 'h1');
    await page.says('1 pair', 'h2');
  });

  it('keeps a pair unticked when the range is changed', async () => {
    await assignRows(page, ROWS);
    await page.click('.pair-choice summary');
    await page.click('.pair-choice label:has(.pair-label)');
    await page.fill('label:last-child > [type=number]', '3');
    expect(await page.texts('.pair-choice summary')).toEqual(['Pairs: 2 of 4']);
  });

  it('holds the pictures that it takes from the library', async () => {
    await page.go('#/assign?deck=words-de');
    await page.fill('label:last-child > [type=number]', '3');
    const { homework, addresses } = readHomeworkPage(String(await exported(page, 'html')));
    expect(homework.deck.pairs.map(({ faces }) => addresses[faces[0].picture])).toEqual(
      Array(3).fill(jasmine.stringMatching(/^data:image\/svg\+xml;base64,.{100}/)),
    );
  });

  it("from a link, leaves nothing in the pupil's own lists", async () => {
    const rows = ROWS.slice(0, 1);
    await page.go(`#/homework?data=${await writeHomeworkLink(homeworkOf(rows))}`);
    await giveName(page, 'Bo');
    for (const name of ['Menu', 'Start again']) await page.press(name);
    await page.click('dialog .danger');
    await giveName(page, 'Ann');
    await finishBoard(page, rows);
    const code = await handedIn(page);
    await page.run(() => localStorage.clear()); // as a killed browser may
    await page.reload();
    expect(await handedIn(page)).toBe(code);
    expect([await record(page, 'game/'), await page.run(() => Object.keys(localStorage))]).toEqual([
      [],
      [jasmine.stringContaining('flipside/attempt/')],
    ]);
  });

  it('as a SCORM package, takes its name from the platform and gives it the score', async () => {
    const rows = [ROWS[0], ['$x^2$', 'squared']];
    await assignRows(page, rows);
    const site = await serveSite();
    site.changed['lesson.html'] = unzipSync(await exported(page, 'scorm'))['index.html'];
    site.changed['api.js'] = readFileSync(
      createRequire(import.meta.url).resolve('scorm-again/scorm12'),
    );
    site.changed['course.html'] = `<meta charset="utf-8"><script src="api.js"></script><script>
      API = new Scorm12API({ logLevel: 5 });
      API.cmi.core.student_name = 'Adams, Zoë';
      API.on('LMSCommit', () => (window.sent = API.renderCMIToJSONObject().cmi.core));
      </script><iframe src="lesson.html" width="600" height="500"></iframe>`;
    await page.driver.get(`${site.url}course.html`);
    await page.driver.switchTo().frame(0);
    await page.press('Start');
    await page.shows('[data-card] math');
    await finishBoard(page, rows);
    await page.says('Well done, Zoë Adams!');
    await page.says('Your score has been handed in');
    await page.driver.switchTo().defaultContent();

    const { lesson_status, score } = await page.run(() => window.sent);
    expect([lesson_status, score.raw]).toEqual(['completed', '100']);
    expect(await page.run(() => ($('iframe').remove(), window.API.isTerminated()))).toBeTrue();
    site.close();
  });
});
