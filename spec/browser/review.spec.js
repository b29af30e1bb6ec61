import { Key } from 'selenium-webdriver';
import { ALL, describeIn } from '../support/browser.js';
import { aMiss, play } from '../support/games.js';
import { ending, flip, playOn, record, shown, storedGame } from '../support/playing.js';

describeIn(ALL, 'After a game', (page) => {
  /** Flips cards in turns of two, waiting out each pause. */
  async function takeTurns(...turns) {
    for (const cards of turns) {
      await page.click(`[data-card="${cards[0]}"]`);
      await page.shows('[data-state=up]');
      await page.click(`[data-card="${cards[1]}"]`);
      await page.until(
        () => !$('[data-state=up]') && $('[data-board]').dataset.phase !== 'viewing',
      );
    }
  }

  it('the review steps both ways, and explains a costly turn', async () => {
    await page.open('#/new?pairs=4&player=Ann&player=Bo&seed=spec&pace=0');
    const { cards, id } = await storedGame(page);
    const [a, b, c] = [0, 1, 2].map((group) =>
      cards.flatMap((each, place) => (each.group === group ? [place] : [])),
    );
    await takeTurns([a[0], b[0]], [a[1], c[0]]);
    await page.go(`#/review?id=${id}`);
    expect(await page.count('.review'))
      .withContext('before the end')
      .toBe(0);
    await playOn(page);
    await ending(page);
    await page.press('Review');
    await page.says('The decisive turn', '.summary');
    await page.says('Bo turned another card, though the match had been seen', '.lesson');
    await page.press('Turn 2:');
    const up = () =>
      page.values('[data-state=up]', 'data-card').then((places) => places.map(Number));
    expect(await up()).toEqual(jasmine.arrayWithExactContents([a[1], c[0]]));
    expect(await page.values('[data-marked]', 'data-card')).toEqual([String(a[1])]);
    await page.says('Bo turned another card', '.replay');
    await page.press('Previous flip');
    expect(await page.count('[data-marked]')).toBe(0);
    expect(await up()).toEqual([a[1]]);
    await page.keys(Key.ARROW_RIGHT);
    expect(await up()).toHaveSize(2);
    expect(await page.count('.chart polyline')).toBe(1);

    await page.run(() => $('[data-card]').focus());
    await page.keys(Key.ARROW_RIGHT);
    expect([await page.values(':focus', 'data-card'), await up()]).toEqual([
      ['1'],
      jasmine.arrayWithExactContents([a[1], c[0]]),
    ]);
    await page.fill('[type=range]', '999');
    expect((await page.values('[type=range]', 'aria-valuetext'))[0]).toMatch(
      /A match! Ann: \d pairs? and Bo: \d pairs?\. A (win|tie)/,
    );
  });

  it('the records count it, until it is deleted', async () => {
    await page.open('#/new?pairs=3&player=Ann&pace=0');
    await playOn(page);
    await ending(page);
    await page.press('Statistics');
    await page.says('Par, the average with perfect play: 4.3', 'dialog');
    await page.go('#/new?pairs=3&player=Ann&computer=gentle&pace=0');
    await playOn(page, [0]);
    await page.go('#/records');
    expect(await page.texts('tbody th')).toEqual(['Ann', 'Gentle robot', '3 pairs']);
    await page.press('Delete: 1.');
    await page.press('Delete');
    await page.until(() => $$('.lines li').length === 1);
    expect(await page.texts('tbody th')).toEqual(['Ann', '3 pairs']);
    expect(await record(page, 'game/')).toHaveSize(1);
  });

  it('a stall against the master is put to the person', async () => {
    await page.open('#/new?pairs=6&player=Ann&computer=master&seed=spec&pace=0');
    const game = await storedGame(page);
    const idle = Array(7)
      .fill([...aMiss(game), 'resume'])
      .flat();
    await record(page, `game/${game.id}`, play(game, ...idle));
    await page.reload();
    await page.shows('.stall:not([inert])');
    await page.press('End the game');
    await page.shows('[data-next]:focus');
    expect(await page.count('[data-winner]')).toBe(0);
  });

  it('the deal of the day is resumed, and is the same on a fresh device', async () => {
    await page.open('#/daily');
    await flip(page, 5);
    const [before, { cards }] = [await shown(page), await storedGame(page)];
    await page.open('#/daily');
    expect(await shown(page)).toEqual(before);
    await page.wipe();
    await page.open('#/daily');
    expect((await storedGame(page)).cards).toEqual(cards);
  });
});
