import { setTimeout as sleep } from 'node:timers/promises';
import { floorFile, median, quantile, slowPhone } from './phone.js';

const TAPS = 24;
const FRAME = 1000 / 60;

/** The time from lifting a finger until the frame in which the card turns, and that with its face. */
async function tap(page, card) {
  const point = await page.run((selector) => {
    const button = $(selector);
    const isShown = () =>
      button.dataset.face &&
      [...button.querySelectorAll('img')].every((image) => image.naturalWidth);
    window.tapped = new Promise((done) => {
      const lifted = ({ timeStamp }) => {
        let turning;
        function check() {
          const [moves, shows] = [isShown() || button.getAnimations().length > 0, isShown()];
          if (!shows) requestAnimationFrame(check);
          setTimeout(() => {
            if (moves) turning ??= performance.now() - timeStamp;
            if (shows) done({ turning, face: performance.now() - timeStamp });
          });
        }
        requestAnimationFrame(check);
      };
      addEventListener('pointerup', lifted, { once: true, capture: true });
    });
    const { x, y } = button.getBoundingClientRect();
    return { x: x + 20, y: y + 20 };
  }, `[data-card="${card}"]`);
  await page.devtools('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [point] });
  await sleep(60);
  await page.devtools('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await sleep(550);
  return page.run(() => window.tapped);
}

async function tapMany(page) {
  await sleep(1500);
  const delays = [];
  for (let count = 0; count < TAPS; count++) {
    const free = await page.values('[data-card]:not([data-face])', 'data-card');
    if (free.length === 0) break;
    delays.push(await tap(page, free[(count * 5) % Math.min(free.length, 60)]));
  }
  return delays;
}

async function longestTask(page, pairs) {
  await page.open(`#/new?deck=flags&pairs=${pairs}&computer=hard&computer=master&pace=90`);
  await sleep(1000);
  await page.run(() => {
    window.tasks = [];
    new PerformanceObserver((list) =>
      window.tasks.push(...list.getEntries().map(({ duration }) => duration)),
    ).observe({ type: 'longtask' });
  });
  await page.click('.status');
  await page.run(() => new Promise((done) => setInterval(() => $('.ending') && done(), 500)));
  await sleep(500);
  return page.run(() => window.tasks);
}

export default async function taps() {
  const page = await slowPhone();
  const rows = {};
  for (const cards of [16, 200]) {
    await page.driver.get(floorFile(cards));
    const floor = (await tapMany(page)).map(({ face }) => face);
    await page.open(
      `#/new?deck=${cards > 100 ? 'flags' : 'animals'}&pairs=${cards / 2}&player&player&pace=150`,
    );
    const both = await tapMany(page);
    const [turning, ours] = [both.map((each) => each.turning), both.map(({ face }) => face)];
    const tasks = await longestTask(page, cards / 2);
    rows[`${cards} cards`] = {
      'floor, ms': median(floor).toFixed(1),
      'Flipside, ms': median(ours).toFixed(1),
      'turns, frames later': ((median(turning) - median(floor)) / FRAME).toFixed(2),
      'face, frames later': ((median(ours) - median(floor)) / FRAME).toFixed(2),
      'at the 90th percentile': ((quantile(ours, 0.9) - quantile(floor, 0.9)) / FRAME).toFixed(2),
      'tasks over 50 ms in a game': tasks.length
        ? `${tasks.length}, up to ${Math.max(...tasks)} ms`
        : 'none',
    };
  }
  console.table(rows);
  await page.quit();
}
