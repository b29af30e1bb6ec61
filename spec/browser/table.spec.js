import { setTimeout as sleep } from 'node:timers/promises';
import { ALL, describeIn } from '../support/browser.js';
import { importList } from '../support/decks.js';
import { aMatch, aMiss } from '../support/games.js';
import { card, ending, flip, phaseIs, playOn, shown, storedGame } from '../support/playing.js';

async function doubleTap(page, selector, apart) {
  const origin = await page.find(selector);
  await page.run((wanted) => $(wanted).scrollIntoView({ block: 'center' }), selector);
  await page.driver
    .actions()
    .move({ origin, duration: 0 })
    .press()
    .release()
    .pause(apart)
    .press()
    .release()
    .perform();
}

describeIn(ALL, 'At the table', (page) => {
  it('two taps on Home start a game, and an untouched deal does not displace it', async () => {
    await page.go('#/');
    await page.press('Food');
    await page.says('Food', '.launch .primary');
    await page.click('.launch .primary');
    const game = await storedGame(page);
    await flip(page, ...aMatch(game));
    await page.go('#/new?deck=flags');
    await page.go('#/');
    expect(await page.texts('.continue small')).toEqual(['Food · 1 of 8 pairs']);
    const names = await page.values('.lines button', 'aria-label');
    expect(new Set(names).size).toBe(2);
  });

  it('the set-up offers what can be dealt, and remembers the deck', async () => {
    await page.go('#/setup');
    await page.press('Sums');
    await page.press('House rules');
    await page.press('Triples');
    await page.fill('[type=range]', '999');
    await page.fill('.player input', '   ');
    await page.reload();
    expect(await page.texts('output')).toEqual(['19 triples']);
    await page.click('.launch button');
    expect((await storedGame(page)).cards).toHaveSize(57);
    expect(await page.texts('[data-seat="0"] .name')).toEqual(['Player 1']);
  });

  it('a match comes together, and its cards bear one number afterwards', async () => {
    await page.go('#/new?deck=letters&pairs=3&numbers=1&player=Ann&player=Bo');
    expect(await page.texts('[data-card]')).toEqual([...'123456']);
    await flip(page, ...aMatch(await storedGame(page)));
    await page.until(() => $$('.match .card').length === 2);
    expect(await page.texts('[data-state=matched] .badge')).toEqual(['1', '1']);
    expect(await page.texts('[data-seat] .score')).toEqual(['1', '0']);
  });

  it('the menu restarts, and Back from the settings returns to the game', async () => {
    await page.go('#/new?pairs=4');
    await flip(page, 0);
    const before = await shown(page);
    await page.press('Menu');
    await page.shows('dialog[open]');
    await page.press('Settings');
    await page.shows('select');
    await page.press('Back');
    await phaseIs(page, 'flipping');
    expect(await shown(page)).toEqual(before);
    await page.press('Menu');
    await page.shows('dialog[open]');
    await page.press('Restart');
    await page.until(() => $$('[data-state=down]').length === 8);
  });

  it('Back leads out the way that one came in', async () => {
    await page.go('#/records');
    for (const hash of ['#/settings', '#/people']) await page.go(hash);
    await page.press('Add a person');
    for (const title of ['Person', 'People', 'Settings']) {
      await page.until((wanted) => document.title.startsWith(wanted), title);
      await page.press('Back');
    }
    await page.says('Records', 'h1');
    expect(await page.run(() => location.hash)).toBe('#/records');
  });

  it('the review of a solo game says what three stars take', async () => {
    await page.go('#/new?pairs=3&pace=0');
    await playOn(page);
    await ending(page);
    await page.press('Review');
    await page.shows('.summary');
    expect((await page.texts('.summary'))[0]).toContain('Most turns for three stars: 5');
  });

  it('a solo game ends in stars, and leads to a bigger board', async () => {
    await page.go('#/new?pairs=3&pace=0');
    await playOn(page);
    await page.shows('[data-result][inert]'); // a finger may still be on its way to a card
    await ending(page);
    expect(await page.count('.stars [data-lit]')).toBeGreaterThan(1);
    await page.press('More cards');
    await page.until(() => $$('[data-state=down]').length === 12);
  });

  it('the second half of a double tap reaches nothing new', async () => {
    await page.go('#/setup');
    await doubleTap(page, '.launch button', 250);
    const game = await storedGame(page);
    await sleep(100);
    expect((await storedGame(page)).log).toEqual([]);

    const miss = aMiss(game);
    await page.go(`#/new?player&player&pace=tap&seed=${game.seed}`);
    await flip(page, ...miss);
    await sleep(650);
    await doubleTap(page, card(15), 130);
    await sleep(100);
    expect(await shown(page)).toEqual(
      jasmine.objectContaining({ turn: 1, cards: Array(16).fill('down') }),
    );

    await page.go(`#/decks/edit?id=${await importList(page, 'a - 1\nb - 2\nc - 3')}`);
    await doubleTap(page, '[aria-label="Remove pair 1"]', 100);
    expect(await page.count('[aria-label^="Remove pair"]')).toBe(2);
  });
});
