import { setTimeout as sleep } from 'node:timers/promises';
import { columnsFor } from '../../src/game/grid.ts';
import { ALL, CHROMIUM, describeIn } from '../support/browser.js';
import { aMatch, aMiss } from '../support/games.js';
import { card, ending, flip, phaseIs, playOn, shown, storedGame } from '../support/playing.js';

const DUEL = '#/new?pairs=4&player=Ann&player=Bo&seed=spec';

async function deal(page, link = `${DUEL}&pace=tap`) {
  await page.open(link);
  return storedGame(page);
}

describeIn(ALL, 'Play from disk', (page) => {
  it('takes two people and a computer to the end, with a reload in the middle', async () => {
    await page.open('#/new?pairs=8&player=Ann&computer=medium&player=Bo&pace=30');
    await playOn(page, [0, 2], 7);
    await page.reload();
    await playOn(page, [0, 2]);
    const { scores, cards } = await shown(page);
    expect(scores.reduce((sum, score) => sum + score)).toBe(16);
    expect(cards.every((each) => each.startsWith('matched animals/'))).toBeTrue();
    expect(await page.values('[data-winner]', 'data-score')).toContain(String(Math.max(...scores)));
    await page.until(
      () => $$('[data-card] img').filter((image) => image.naturalWidth > 0).length === 16,
    );
  });

  it('scores a match, keeps the turn, and never turns a won card again', async () => {
    const match = aMatch(await deal(page));
    await flip(page, ...match);
    await phaseIs(page, 'flipping');
    const before = await shown(page);
    await page.click(card(match[0]));
    expect(before).toEqual(jasmine.objectContaining({ turn: 0, scores: [2, 0] }));
    expect(await shown(page)).toEqual(before);
    await page.click('[data-seat="0"]');
    expect(await page.count('dialog[open] img')).toBe(2);
  });

  it('ends a pause at a tap, which turns no card for the next player', async () => {
    await flip(page, ...aMiss(await deal(page)));
    await sleep(650);
    await page.click(card(7));
    await phaseIs(page, 'flipping');
    await sleep(100);
    expect(await shown(page)).toEqual({
      phase: 'flipping',
      turn: 1,
      scores: [0, 0],
      cards: Array(8).fill('down'),
    });
  });

  it('leaves two cards up after three taps at once', async () => {
    const miss = aMiss(await deal(page));
    await page.run(
      (cards) => cards.forEach((selector) => $(selector).click()),
      [...miss, 7].map(card),
    );
    await phaseIs(page, 'viewing');
    await sleep(100);
    expect(await page.values('[data-state=up]', 'data-card')).toEqual(miss.map(String));
  });

  it('takes a double click as one flip', async () => {
    const [one, other] = aMatch(await deal(page));
    await page.driver
      .actions()
      .doubleClick(await page.find(card(one)))
      .perform();
    await page.shows('[data-state=up]');
    expect((await shown(page)).phase).toBe('flipping');
    await flip(page, other);
    expect((await shown(page)).scores).toEqual([2, 0]);
  });

  it('keeps the timer of an old pause away from a new game', async () => {
    await flip(page, ...aMiss(await deal(page, `${DUEL}&pace=700`)));
    await page.go(`${DUEL}&pace=tap`);
    await flip(page, 3);
    const before = await shown(page);
    await sleep(900);
    expect(await shown(page)).toEqual({ ...before, turn: 0 });
  });

  it('calls a tie a win for both, and has the other player start the rematch', async () => {
    const { cards } = await deal(page, '#/new?pairs=2&player=Ann&player=Bo&alternate&pace=0');
    for (const group of [0, 1]) {
      await flip(page, ...cards.flatMap((each, place) => (each.group === group ? [place] : [])));
      await page.shows('[data-board]:not([data-phase=viewing])');
    }
    expect(await page.count('[data-winner]')).toBe(2);
    await ending(page);
    expect(await page.texts('.ending :is(h2, .count)')).toEqual(['A tie!', '1 pair', '1 pair']);
    await page.press('Statistics');
    expect(await page.texts('dialog tbody tr')).toEqual(['Ann 11100%', 'Bo 11100%']);
    await page.press('Close');
    await page.press('Rematch');
    await phaseIs(page, 'flipping');
    expect((await shown(page)).turn).toBe(1);
  });

  it('says what is wrong with a link', async () => {
    const links = {
      '#/new?pairs=many': 'pairs=many',
      [`#/new?player=${'x'.repeat(41)}`]: 'at most 40 characters',
      '#/new?pace=slow': 'A pace is',
      '#/new?deck=<b>': '“<b>”',
      '#/game?id=none': 'not on this device',
      '#/%%%': 'nothing at this address',
      '#/new?guest': 'flipside --lan',
    };
    for (const [link, cause] of Object.entries(links)) {
      await page.open(link);
      expect((await page.texts('[role=alert]')).join()).toContain(cause);
    }
  });

  it('reveals nothing of a card that is down, also after it has been up', async () => {
    const miss = aMiss(await deal(page, `${DUEL}&pace=0`));
    await page.run((cards) => cards.forEach((selector) => $(selector).click()), miss.map(card));
    await page.shows('[data-seat="1"][aria-current]');
    const markup = await page.run(() =>
      $$('[data-card]').map((each) => each.outerHTML.replace(/<!--.*?-->|[A-Z]?-?\d+/g, '')),
    );
    expect(new Set(markup).size).toBe(1);
    expect(markup[0]).not.toContain('animals');
  });

  it('sets a game up through a reload, with seats reordered by dragging and by two taps', async () => {
    await page.open('#/setup');
    await page.fill('.player input', 'Ann');
    await page.press('Add a person');
    await page.fill('.player:last-child input', '<i>Bo');
    await page.reload();
    await page.run(() => $('.player + .player').scrollIntoView({ block: 'center' }));
    await page.drag('.player:last-child .handle', '.player:first-child .handle');
    await page.press('Move Ann');
    await page.click('.player:last-child'); // on its fields, which give way
    await page.press('Food');
    await page.press('More cards');
    await page.click('.launch button');
    await phaseIs(page, 'flipping');
    expect(await page.texts('[data-seat] .name')).toEqual(['<i>Bo', 'Buddy robot', 'Ann']);

    await page.go('#/');
    await page.press('Play');
    const { deck, cards } = await storedGame(page);
    expect([deck.id, cards.length]).toEqual(['food', 18]);
  });

  it('plays every house rule with computers, and reviews it', async () => {
    await page.open('#/new?pairs=3&computer=master&computer=gentle&triples&alternate&peek&pace=0');
    await page.click('[data-zone=goOn]');
    await ending(page);
    await page.press('Review');
    await page.fill('[type=range]', '999');
    expect(await page.count('[data-state=matched]')).toBe(9);
  });
});

describeIn(CHROMIUM, 'The board', (page) => {
  const touch = (type, touchPoints) =>
    page.devtools('Input.dispatchTouchEvent', { type, touchPoints });
  const centre = (index) =>
    page.run(
      (selector, id) => {
        const { x, y, width, height } = $(selector).getBoundingClientRect();
        return { id, x: x + width / 2, y: y + height / 2 };
      },
      card(index),
      index,
    );

  const measure = () =>
    page.run(async () => {
      await new Promise((next) => requestAnimationFrame(() => setTimeout(next)));
      const boxes = $$('[data-card]').map((each) => each.getBoundingClientRect());
      const scrolls = (element) =>
        element.scrollHeight > element.clientHeight + 1 ||
        element.scrollWidth > element.clientWidth + 1;
      const [board, grid] = [$('[data-board]'), $('[role=grid]')];
      return {
        least: Math.round(Math.min(boxes[0].width, boxes[0].height)),
        scrolls: scrolls(board),
        pageScrolls: scrolls($('main')) || scrolls(document.documentElement),
        fills:
          Math.max(grid.clientWidth / board.clientWidth, grid.clientHeight / board.clientHeight) >
          0.97,
        rows: $$('[role=row]').map((row) => row.children.length),
      };
    });

  it('gets nothing of the touch that closes a dialog', async () => {
    await page.resize(390, 844);
    await page.go('#/new?pairs=12&player=Ann&player=Bo');
    await page.click('[data-seat]');
    await page.shows('dialog[open]');
    await touch('touchStart', [await centre(23)]);
    await touch('touchEnd', []);
    await page.until(() => !$('dialog'));
    await flip(page, 8);
    expect(await page.count('[data-state=up]')).toBe(1);
  });

  it('is dealt for the room that it gets, so never has to be turned', async () => {
    for (const [width, height, seats] of [
      [390, 844, 8],
      [844, 390, 1],
      [700, 760, 5],
      [900, 700, 2],
    ]) {
      await page.resize(width, height);
      await page.go(`#/new?pairs=10${'&player'.repeat(seats)}`);
      const { rows } = await measure();
      const area = await page.run(() => $('.board-area').getBoundingClientRect().toJSON());
      expect([rows[0], await page.count('[data-turned]')]).toEqual([
        columnsFor(20, false, area),
        0,
      ]);
    }
    await page.devtools('Emulation.clearDeviceMetricsOverride');
  });

  it('takes two fingers at once as two flips', async () => {
    const miss = aMiss(await deal(page, `${DUEL}&pace=300`));
    await touch('touchStart', await Promise.all(miss.map(centre)));
    await touch('touchEnd', []);
    await page.shows('[data-seat="1"][aria-current]');
    await sleep(300);
    await flip(page, 7);
    expect(await page.count('[data-state=up]')).toBe(1);
  });

  it('turns no card for a hand that rested there while another played', async () => {
    await deal(page);
    const [hand, finger] = [await centre(7), await centre(0)];
    await touch('touchStart', [hand]);
    await sleep(600);
    await touch('touchStart', [hand, finger]);
    await touch('touchEnd', [finger]);
    await page.shows(`${card(0)}[data-state=up]`);
    await touch('touchEnd', []);
    await sleep(200);
    expect(await page.values('[data-card]:not([data-state=down])', 'data-card')).toEqual(['0']);
  });

  it('turns no card for a finger that came down during the pause', async () => {
    await flip(page, ...aMiss(await deal(page, `${DUEL}&pace=1500`)));
    await touch('touchStart', [await centre(7)]);
    await phaseIs(page, 'flipping');
    await touch('touchEnd', []);
    await sleep(200);
    expect(await page.count('[data-state=up]')).toBe(0);
  });

  it('takes a tap that slides within its card', async () => {
    await deal(page);
    const start = await centre(0);
    await touch('touchStart', [start]);
    await touch('touchMove', [{ ...start, y: start.y + 30 }]);
    await touch('touchEnd', []);
    await page.shows('[data-state=up]');
    expect(await page.values('[data-state=up]', 'data-card')).toEqual(['0']);
  });

  it('lets a held Enter turn no card, and reads coordinates from any alphabet', async () => {
    await deal(page);
    const key = (fields) => page.devtools('Input.dispatchKeyEvent', { type: 'keyDown', ...fields });
    await key({ key: 'и', code: 'KeyB' });
    await key({ key: '2' });
    await key({ key: 'Enter', text: '\r', windowsVirtualKeyCode: 13, autoRepeat: true });
    await sleep(200);
    expect(await page.values(':focus', 'aria-label')).toEqual(['B2, face down']);
  });

  it('fills any screen, and scrolls only below 44 px', async () => {
    await page.open();
    for (const [width, height] of [
      [320, 568],
      [568, 320],
      [390, 844],
      [1024, 768],
      [3840, 2160],
    ]) {
      await page.resize(width, height);
      for (const [pairs, seats] of [
        [2, 1],
        [7, 8],
        [11, 4],
        [18, 8],
        [24, 2],
        [100, 5],
      ]) {
        await page.go(`#/new?deck=flags&pairs=${pairs}${'&player'.repeat(seats)}`);
        const { least, scrolls, pageScrolls, fills } = await measure();
        const mayScroll = pairs === 100 && width < 1000;
        expect({ large: least >= 44, scrolls, pageScrolls, fills })
          .withContext(`${pairs} pairs at ${width}×${height}`)
          .toEqual({ large: true, scrolls: mayScroll, pageScrolls: false, fills: true });
      }
    }
  });

  it('turns a quarter with the device, and never reflows', async () => {
    await page.resize(390, 844);
    await page.open('#/new?pairs=12');
    const upright = await measure();
    await page.resize(844, 390);
    await page.shows('[data-turned]');
    expect(await measure()).toEqual(
      jasmine.objectContaining({ rows: upright.rows, scrolls: false }),
    );
    await page.resize(1024, 768);
  });

  it('waits longer for a worker that is slow to start', async () => {
    await page.run(() => {
      const { postMessage } = Worker.prototype;
      Worker.prototype.postMessage = function (view) {
        setTimeout(() => postMessage.call(this, view), 3500);
      };
    });
    await page.go('#/new?computer=easy&player=Ann&pace=0');
    await page.shows('[data-state=up]');
    expect(await page.count('[data-state=up]')).toBe(1);
  });

  it('goes on with a new worker when one dies', async () => {
    await page.open();
    await page.run(() => {
      const { postMessage } = Worker.prototype;
      window.workers = new Set();
      Worker.prototype.postMessage = function (view) {
        window.workers.add(this);
        if (view.turns.length === 1 && window.workers.size === 1) this.terminate();
        postMessage.call(this, view);
      };
    });
    await page.go('#/new?pairs=4&computer=hard&computer=gentle&pace=0');
    await phaseIs(page, 'done');
    expect(await page.run(() => window.workers.size)).toBe(2);
  });
});
