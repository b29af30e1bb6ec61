import { randomBytes } from 'node:crypto';
import { ankiPackage } from '../../spec/support/anki.js';
import { fileOf } from '../../spec/support/decks.js';
import { range } from '../../src/common/list.ts';
import { median, slowPhone, times } from './phone.js';

const SOUND_BYTES = 8000;

const listOf = (pairs, join) => range(pairs).map((n) => join(`question ${n}`, `Lösung ${n * 7}`));

function packageOf(form, count, withSounds) {
  const sound = () => Buffer.concat([Buffer.from('OggS\0'), randomBytes(SOUND_BYTES)]);
  const notes = range(count).map((n) => ({
    deck: `Words::Unit ${n % 40}`,
    fields: [
      `<div>question <b>${n}</b></div>`,
      `answer&nbsp;${n}${withSounds ? `[sound:${n}]` : ''}`,
    ],
  }));
  return ankiPackage(form, notes, withSounds ? { ...notes.map(sound) } : {});
}

/** From choosing a file on a fresh page, to the frames with its first pair and with all of them. */
async function timed(page, path) {
  await page.open('#/decks/import');
  await page.run(() => {
    const frameWith = (isThere) =>
      new Promise(function check(done) {
        if (isThere()) setTimeout(() => done(performance.now()));
        else requestAnimationFrame(() => check(done));
      });
    window.timed = new Promise((done) => {
      const start = async () => {
        const began = performance.now();
        const first = await frameWith(() => $('[data-pair]'));
        done([first - began, (await frameWith(() => !$('progress'))) - began]);
      };
      addEventListener('change', start, { once: true, capture: true });
    });
  });
  await page.upload('[type=file]', path);
  return page.run(() => window.timed);
}

/** Previews of small and large files on the slow phone, against that of a short CSV. */
export default async function importing() {
  const csv = (pairs) => listOf(pairs, (...sides) => sides.join(';')).join('\r\n');
  const files = {
    'CSV, 20': csv(20),
    'CSV, 5,000': csv(5000),
    'CSV, 50,000': csv(50_000),
    'Windows-1252, 50,000': Buffer.from(csv(50_000), 'latin1'),
    'Q and A, 5,000': listOf(5000, (front, back) => `Q: ${front}\nA: ${back}\n`).join('\n'),
    'Anki, 20': await packageOf('anki21b', 20),
    'Anki, 10,000': await packageOf('anki21b', 10_000),
    'older Anki, 10,000': await packageOf('anki21', 10_000),
    'Anki, 10,000 with sounds': await packageOf('anki21b', 10_000, true),
  };
  const page = await slowPhone();
  const rows = {};
  for (const [name, content] of Object.entries(files)) {
    const path = fileOf('upload', content);
    const runs = [await timed(page, path), await timed(page, path), await timed(page, path)];
    const [first, all] = [0, 1].map((index) => Math.round(median(runs.map((run) => run[index]))));
    const baseline = rows['CSV, 20']?.['first pair, ms'] ?? first;
    rows[name] = {
      'first pair, ms': first,
      'all, ms': all,
      'first, against CSV, 20': times(first, baseline),
    };
  }
  console.table(rows);
  await page.quit();
}
