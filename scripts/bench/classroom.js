import { statSync } from 'node:fs';
import { importList } from '../../spec/support/decks.js';
import { wordsOf } from '../../spec/support/homework.js';
import { record } from '../../spec/support/playing.js';
import { range } from '../../src/common/list.ts';
import { writeCode } from '../../src/homework/result-code.ts';
import { interleaved, slowPhone, times } from './phone.js';

const [PUPILS, PAIRS] = [35, 60];

/** The ms from a change of address, or from a paste, to the frame after something shows. */
const timed = (page, selector, { hash, text }) =>
  page.run(
    async (wanted, address, pasted) => {
      const began = performance.now();
      if (address) location.hash = address;
      else Object.assign($('textarea'), { value: pasted }).dispatchEvent(new Event('input'));
      while (!$(wanted)) await new Promise(requestAnimationFrame);
      await new Promise((next) => setTimeout(next));
      return performance.now() - began;
    },
    selector,
    hash,
    text,
  );

/** A class's results on the slow phone, against the settings screen, and the size of a file. */
export default async function classroom() {
  const page = await slowPhone();
  const list = wordsOf(PAIRS).map((row) => row.join('\t'));
  await page.go(`#/assign?deck=${await importList(page, list.join('\n'))}`);
  const file = await page.download(() => page.click('[data-export=html]'));
  const [key] = await record(page, 'homework/');
  const empty = await record(page, key);
  const line = (pupil) => {
    const misses = range(PAIRS).map((pair) => Math.max(0, ((pupil * pair) % 11) - 7));
    const name = `Pupil ${pupil}`;
    return `${name}: ${writeCode({ homework: empty.homework.id, name, finished: 0, elapsed: 0, misses })}`;
  };

  const visit = async (hash, selector) => {
    await page.open('#/nowhere');
    return timed(page, selector, { hash });
  };
  const { settings, pasted, opened } = await interleaved(5, {
    settings: () => visit('#/settings', 'select'),
    async pasted() {
      await record(page, key, empty);
      await page.open('#/class');
      return timed(page, '[data-pupil-row]', { text: range(PUPILS).map(line).join('\n') });
    },
    opened: () => visit('#/class', '[data-pupil-row]'),
  });
  await page.quit();

  const row = (ms) => ({ ms: Math.round(ms), 'against the settings': times(ms, settings) });
  console.log(`${PUPILS} pupils × ${PAIRS} pairs. The file takes ${statSync(file).size} bytes.`);
  console.table({ 'Codes pasted': row(pasted), 'Screen opened': row(opened) });
}
