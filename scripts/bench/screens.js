import { setTimeout as sleep } from 'node:timers/promises';
import { fileOf, phonePhoto } from '../../spec/support/decks.js';
import { playOn } from '../../spec/support/playing.js';
import { range } from '../../src/common/list.ts';
import { median, slowPhone, stock, times } from './phone.js';

const listOf = (pairs) =>
  range(pairs)
    .map((n) => `question number ${n}\tAntwort ${n * 7}`)
    .join('\n');

/** Starts a stopwatch at an event. It stops in the frame after the selector first matches. */
const arm = (page, type, selector) =>
  page.run(
    (event, wanted) => {
      window.timed = new Promise((done) => {
        const start = () => {
          const began = performance.now();
          const check = () =>
            $(wanted)
              ? setTimeout(() => done(performance.now() - began))
              : requestAnimationFrame(check);
          queueMicrotask(() => requestAnimationFrame(check));
        };
        addEventListener(event, start, { once: true, capture: true });
      });
    },
    type,
    selector,
  );

async function timed(page, type, selector, act) {
  await arm(page, type, selector);
  await act();
  return page.run(() => window.timed);
}

async function visit(page, hash, selector) {
  const runs = [];
  for (let run = 0; run < 3; run++) {
    await page.open('#/nowhere');
    await page.run(() => ($('main').dataset.left = ''));
    runs.push(
      await timed(page, 'hashchange', `main:not([data-left]) ${selector}`, () =>
        page.run((next) => (location.hash = next), hash),
      ),
    );
  }
  return median(runs);
}

/** The median time between frames while something is done in each of them. */
const frameTime = (page, kind) =>
  page.run(async (action) => {
    const gaps = [];
    for (let frame = 0, last = performance.now(); frame < 90; frame++) {
      if (action === 'scroll') $('main').scrollBy(0, 40);
      else document.execCommand('insertText', false, $('.pair textarea').focus() ?? 'x');
      await new Promise(requestAnimationFrame);
      gaps.push(-last + (last = performance.now()));
    }
    return gaps.sort((a, b) => a - b)[45];
  }, kind);

async function decks(page, ms) {
  for (const pairs of [5000, 50_000]) {
    await page.open('#/decks/import');
    ms[`import, file of ${pairs}`] = await timed(page, 'change', '[data-pair]', () =>
      page.upload('[type=file]', fileOf('list.tsv', listOf(pairs))),
    );
    await page.open('#/decks/import');
    ms[`import, paste of ${pairs}`] = await timed(page, 'paste', '[data-pair]', () =>
      page.run((text) => {
        const clipboardData = new DataTransfer();
        clipboardData.setData('text/plain', text);
        const field = $('textarea');
        if (
          !field.dispatchEvent(
            new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }),
          )
        ) {
          return;
        }
        field.value = text;
        field.dispatchEvent(new Event('input', { bubbles: true }));
      }, listOf(pairs)),
    );
    ms[`save and edit ${pairs}`] = await timed(page, 'click', '.pair', () =>
      page.press('Save and edit'),
    );
    const id = await page.run(() => location.hash.split('=')[1]);
    ms[`editor of ${pairs}, a frame of typing`] = await frameTime(page, 'type');
    ms[`editor of ${pairs}, a frame of scrolling`] = await frameTime(page, 'scroll');
    ms[`deal from ${pairs}`] = await visit(page, `#/new?deck=${id}`, '[data-card]');
  }
  await page.open('#/decks/edit');
  const photos = [];
  for (const hue of range(30)) photos.push(await phonePhoto(page, hue * 12, 4000));
  ms['30 photos of 12 megapixels'] = await timed(page, 'change', '.pair[data-index="29"]', () =>
    page.upload('[type=file]', ...photos),
  );
}

/** Every other screen, small and large, against the time that the settings take to open. */
export default async function screens() {
  const page = await slowPhone();
  const ms = { settings: await visit(page, '#/settings', 'select') };
  await decks(page, ms);
  for (const pairs of [8, 100]) {
    await page.open(`#/new?deck=flags&pairs=${pairs}&player&player&pace=0`);
    await page.devtools('Emulation.setCPUThrottlingRate', { rate: 1 });
    await playOn(page);
    await page.devtools('Emulation.setCPUThrottlingRate', { rate: 4 });
    const id = await page.run(() => location.hash.split('=')[1]);
    ms[`review of ${pairs} pairs`] = await visit(page, `#/review?id=${id}`, '.chart');
    ms[`hand-off of ${pairs} pairs`] = await visit(page, `#/send?game=${id}`, '.qr');
  }
  ms['print the flags, first sheet'] = await visit(
    page,
    '#/decks/print?deck=flags',
    '.sheet:first-child .slot:last-child img[src]',
  );
  for (const size of ['few', 'many']) {
    if (size === 'many') await stock(page, 5000, 200).then(() => sleep(2000));
    for (const screen of ['records', 'decks', 'setup']) {
      ms[`${screen}, ${size} stored`] = await visit(page, `#/${screen}`, '.panel');
    }
  }
  await page.open('#/settings');
  const began = performance.now();
  const backup = await page.download(() => page.press('Save a backup'));
  ms['backup of 5,000 games'] = performance.now() - began;
  await page.wipe();
  ms['restore of 5,000 games'] = await timed(page, 'change', '[role=status]:not(:empty)', () =>
    page.upload('[type=file]', backup),
  );
  console.table(
    Object.fromEntries(
      Object.entries(ms).map(([name, value]) => [
        name,
        { ms: Math.round(value), 'against settings': times(value, ms.settings) },
      ]),
    ),
  );
  await page.quit();
}
