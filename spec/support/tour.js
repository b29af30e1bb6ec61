import { importList } from './decks.js';
import { ending, flip, playOn } from './playing.js';

/** Visits every screen and dialog, in any language, and calls back at each. */
export async function tour(page, look, lang = 'en', name = 'Ann') {
  const deck = await importList(page, `dog - Hund\n${name} - Katze`, name);
  const visit = (hash) => page.go(hash).then(() => look(hash));
  const click = (selector, then) =>
    page
      .click(selector)
      .then(() => page.shows(then))
      .then(() => look(selector));

  await page.go(`#/new?pairs=4&player=${name}&player=Bo&pace=0&seed=tour&lang=${lang}`);
  await playOn(page);
  await ending(page);
  await look('the end');
  await click('.steps div button', 'dialog[open]');
  await page.click('dialog button');
  await click('.ending a', '.review');
  await page.go(`#/new?pairs=3&player=${name}&pace=0`);
  await playOn(page);
  await page.go('#/new?pairs=4&deck=countries&player&player&computer=master&pace=tap&seed=tour');
  await flip(page, 0, 1);
  await look('a miss');
  await click('[data-seat]', 'dialog[open]');
  await page.click('dialog button');
  await click('.controls button:last-child', 'dialog[open]');
  await click('dialog a[href*=send]', '.qr');
  for (const hash of [
    '#/',
    '#/records',
    '#/decks',
    `#/decks/cards?id=${deck}`,
    '#/settings',
    '#/ladder',
    '#/people',
    '#/receive',
    '#/nowhere',
    `#/send?deck=${deck}`,
    `#/decks/print?deck=${deck}`,
    `#/assign?deck=${deck}`,
    '#/class',
  ]) {
    await visit(hash);
  }
  await page.go('#/people');
  await click('a.tile', '.portrait');
  await page.go('#/setup?deck=words-de');
  await page.run(() => $$('details').forEach((each) => (each.open = true)));
  await look('#/setup');
  await page.go('#/decks/import');
  await page.fill('textarea', 'dog - Hund\nlonely\ncat - Katze');
  await click('summary', 'details[open]');
  await page.go(`#/decks/edit?id=${deck}`);
  await page.fill('.tray select', (await page.texts('.tray option'))[1]);
  await click('summary', '.folded');
  await click('.side .round', 'dialog[open]');
}
