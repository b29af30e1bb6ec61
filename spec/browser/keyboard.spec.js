import { setTimeout as sleep } from 'node:timers/promises';
import { Key } from 'selenium-webdriver';
import { ALL, describeIn } from '../support/browser.js';
import { aMiss } from '../support/games.js';
import { storedGame } from '../support/playing.js';

/** Starts to collect announcements. The result gives all of them so far. */
async function listen(page) {
  await page.run(() => {
    window.heard = [];
    new MutationObserver((changes) =>
      window.heard.push(
        ...changes.flatMap(({ addedNodes }) => [...addedNodes].map((node) => node.textContent)),
      ),
    ).observe($('[aria-live]'), { childList: true });
  });
  return () => page.run(() => window.heard);
}
const focusName = (page) =>
  page.run(() => document.activeElement.ariaLabel ?? document.activeElement.textContent.trim());

describeIn(ALL, 'By keyboard', (page) => {
  it('a whole game can be played from announcements and names alone', async () => {
    const heard = await listen(page);
    await page.go('#/new?pairs=6&player=Ann&computer=gentle&pace=0&seed=keys');
    const unseen = (await page.values('[role=gridcell] button', 'aria-label')).map(
      (name) => name.split(',')[0],
    );
    const known = new Map();
    let [read, turned, mover, over] = [0, [], '', false];
    while (!over) {
      const news = (await heard()).slice(read);
      read += news.length;
      for (const line of news.flatMap((text) => text.split(/(?<=[.!]) /))) {
        const [, place, face] = /^.+: ([A-Z]\d+), (.+)\.$/.exec(line) ?? [];
        if (place) turned.push(place) && known.set(place, face);
        if (line === 'A match!') turned.forEach((won) => known.set(won, null));
        if (/match[!.]$/.test(line)) [turned, mover] = [[], line === 'A match!' ? mover : ''];
        mover = /^(.+) to play$/.exec(line)?.[1] ?? mover;
        over ||= /A win|A tie/.test(line);
      }
      if (over || mover !== 'Ann' || unseen.every((place) => known.get(place) === null)) continue;
      const mateOf = (one) =>
        known.get(one) &&
        unseen.find((other) => other !== one && known.get(other) === known.get(one));
      const choice =
        (turned[0] ? mateOf(turned[0]) : unseen.find(mateOf)) ||
        unseen.find((place) => !known.has(place));
      await page.keys(choice.toLowerCase());
      expect(await focusName(page)).toBe(`${choice}, face down`);
      await page.keys(turned[0] ? Key.SPACE : Key.ENTER);
      await page.until((count) => window.heard.length > count, read);
    }
    const flips = (await storedGame(page)).log.filter(({ type }) => type === 'flip');
    expect((await heard()).filter((line) => /: [A-Z]\d, /.test(line))).toHaveSize(flips.length);
    await page.says('Rematch', ':focus');
  });

  it('a peek, a pause that waits and its end are all announced', async () => {
    const heard = await listen(page);
    await page.go('#/new?deck=sums&pairs=2&player=Ann&peek&pace=tap&seed=keys');
    await sleep(650);
    await page.keys(Key.ENTER);
    await page.until(() => window.heard.length === 2);
    expect(await heard()).toEqual([
      jasmine.stringMatching(/^Remember the cards! (\w\d, [\d +]+\. ){4}Press Enter to go on\.$/),
      'Ann to play',
    ]);
  });

  it('arrows, Home and End move, digits ask, and a dialog gives the focus back', async () => {
    await page.go('#/new?pairs=8&player=Ann&player=Bo&seed=keys');
    await page.says('Ann to play', '[aria-live]');
    const heard = await listen(page);
    const places = [];
    for (const key of [
      Key.ARROW_DOWN,
      Key.ARROW_RIGHT,
      Key.END,
      Key.ARROW_UP,
      Key.ARROW_UP,
      Key.HOME,
    ]) {
      await page.keys(key);
      places.push((await focusName(page)).slice(0, 2));
    }
    expect(places).toEqual(['A2', 'B2', 'D2', 'D1', 'D1', 'A1']);
    await page.keys('123');
    await page.until(() => window.heard.length === 3);
    expect(await heard()).toEqual([
      'Ann: 0 pairs and Bo: 0 pairs',
      'Ann to play',
      'No card has been turned yet.',
    ]);
    await page.keys('?');
    await page.says('Say the score', 'dialog[open]');
    await page.keys(Key.ESCAPE);
    await page.until(() => !$('dialog') && $('[data-card]:focus'));
    expect(await focusName(page)).toBe('A1, face down');
  });

  it('a number that is called goes to its card, and a question then begins with 0', async () => {
    await page.go('#/new?pairs=8&player=Ann&player=Bo&numbers=1&pace=tap');
    await page.says('Ann to play', '[aria-live]');
    await page.keys('1', Key.ENTER);
    await page.shows('[data-card="0"][data-state=up]');
    await page.keys('01');
    await page.says('Ann: 0 pairs and Bo', '[aria-live]');
    await page.keys('1', Key.ENTER, '1', Key.BACK_SPACE, '2');
    expect(await page.texts(':focus .number')).toEqual(['2']);
    await page.keys(Key.ESCAPE, '26', Key.ENTER);
    expect(await page.count('[data-card]:focus')).toBe(0);

    await page.reload();
    const [, stranger] = aMiss(await storedGame(page));
    await page.keys(String(stranger + 1), Key.ENTER);
    await page.says('No match', '.status');
    await sleep(650); // a miss stays up for a glance
    await page.keys('1', Key.ENTER);
    await page.shows('[data-phase=flipping] [data-state=up]');
    expect(await page.texts('[data-state=up] .number')).toEqual(['1']);
  });
});
