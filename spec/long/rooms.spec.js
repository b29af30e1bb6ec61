import { violations } from '../support/axe.js';
import { CHROMIUM, describeIn, launch } from '../support/browser.js';
import { photoDeck } from '../support/decks.js';
import { spawnHost } from '../support/host.js';
import { card, flip, phaseIs, playOn, record, shown } from '../support/playing.js';

describeIn(CHROMIUM, 'A room', (maker) => {
  let host;
  let guests;

  beforeAll(async () => {
    host = await spawnHost();
    maker.site = host.url;
    guests = [await launch(), await launch()];
    // Loopback counts as secure, so one guest is stripped of what plain HTTP on a LAN lacks.
    const source = `for (const name of ['serviceWorker', 'wakeLock', 'storage', 'clipboard', 'mediaDevices', 'locks']) delete Navigator.prototype[name];
      delete Crypto.prototype.subtle; delete Crypto.prototype.randomUUID;`;
    await guests[0].devtools('Page.addScriptToEvaluateOnNewDocument', { source });
    for (const guest of guests) guest.site = host.url;
  });
  afterAll(() => Promise.all([host.kill(), ...guests.map((guest) => guest.quit())]));

  async function invite(query) {
    await maker.open(`#/new?${query}`);
    await maker.shows('a[data-join]');
    return new URL((await maker.values('a[data-join]', 'href'))[0]).hash;
  }

  it('plays on three pages, through a reload and a killed server, into the records', async () => {
    const pages = [maker, ...guests];
    const join = await invite('pairs=6&player=Ann&guest&guest&computer=gentle&pace=50&alternate');
    await guests[0].open(join);
    await guests[0].fill('.lines input', 'Bo');
    await maker.says('Bo', '.lines');
    expect(await violations(maker)).toEqual([]);
    await guests[1].open(join);
    await Promise.all(pages.map((page) => phaseIs(page, 'flipping')));
    await guests[1].fill('.room-bar input', 'Cy');

    await guests[0].click(card(5));
    await flip(maker, 0);
    await guests[1].shows(`${card(0)}[data-state=up]`);
    const before = await shown(maker);
    expect(before.cards.filter((each) => each !== 'down')).toHaveSize(1);

    await host.kill();
    await maker.says('Not connected', '[role=alert]');
    await host.restart();
    await guests[0].reload();
    await guests[0].shows('[data-board]');
    for (const page of pages) await page.until(() => !$('.room-bar[data-urgent]'));
    expect(await shown(guests[0])).toEqual(before);

    await Promise.all(pages.map((page, seat) => playOn(page, [seat])));
    expect(await shown(guests[1])).toEqual(await shown(maker));
    await guests[1].press('Review');
    await guests[1].shows('.review');

    await maker.shows('.ending:not([inert])');
    await maker.run(() => [0, 1].forEach(() => $('.ending .primary').click()));
    for (const page of pages) await phaseIs(page, 'flipping');
    expect(await maker.count('[role=alert]')).toBe(0);
    await guests[1].go('#/records');
    expect(await guests[1].texts('.data:has(+ small) tbody th')).toEqual(['Ann', 'Bo', 'Cy']);
  });

  it('brings photos ahead of their flip, and leaves none with a watcher', async () => {
    const [guest, watcher] = guests;
    await watcher.wipe();
    const join = await invite(`deck=${await photoDeck(maker, 3)}&guest=Bo&player=Ann&pace=50`);
    const block = (urls) => guest.devtools('Network.setBlockedURLs', { urls });
    await guest.devtools('Network.enable');
    await block(['*/media/*']);
    await guest.open(join);
    await flip(guest, 0);
    await guest.says('picture', `${card(0)} .words`);
    await block([]);
    await guest.until(() => $('[data-card] img').naturalWidth);
    await guest.until(() => {
      const arrived = performance.getEntriesByType('resource').filter((each) => each.transferSize);
      return arrived.filter(({ name }) => name.includes('/media/')).length === 3;
    });

    await watcher.open(join);
    await watcher.says('You are watching');
    const boardOf = () => maker.run(() => $('[data-board]').getBoundingClientRect().toJSON());
    const board = await boardOf();
    await guest.go('#/');
    await maker.says('Bo: not connected');
    expect(await boardOf()).toEqual(board);
    await maker.press('Robot stands in');
    await watcher.says('stand-in Bo', '[data-seat="0"]');
    expect(await violations(watcher)).toEqual([]);
    await playOn(maker, [1]);
    await watcher.shows('.ending:not([inert])');
    expect([await record(watcher, 'media/'), await record(watcher, 'game/')]).toEqual([[], []]);
    await guest.press('Back to the room');
    while ((await record(guest, 'media/')).length < 3) await guest.shows('.ending');
  });

  it("passes a seat to a guest's other browser, and the maker's powers to whoever stays", async () => {
    const join = await invite('pairs=2&guest=Bo&player=Ann&pace=50');
    await maker.press('Copy the link');
    await maker.says('Copied', '.invitation button');
    await maker.inOtherTab(join, () => maker.says('Waiting for someone'));
    await guests[0].open(join);
    await guests[0].says('Your turn!', '.status');
    await guests[0].go('#/');
    await guests[1].open(join);
    await guests[1].click('[data-take-seat]');
    await guests[1].says('you Bo', '[data-seat="0"]');

    await maker.go('#/');
    await guests[1].press('Robot stands in');
    await playOn(guests[1], [0]);
    await guests[1].shows('.ending:not([inert])');
    await guests[1].press('Rematch');
    await guests[1].until(() => !$('.ending'));
    expect(await guests[1].texts('[data-seat] .name')).toEqual(['you Bo', 'stand-in Ann']);
  });

  it('keeps a rematch on screen that comes early, and a way back after the ending', async () => {
    await guests[0].open(await invite('pairs=2&player=Ann&guest=Bo&pace=0'));
    await Promise.all([maker, guests[0]].map((page) => phaseIs(page, 'flipping')));
    await Promise.all([maker, guests[0]].map((page, seat) => playOn(page, [seat])));
    await maker.shows('[data-next]');
    await maker.run(() => $('[data-next]').click());
    await phaseIs(guests[0], 'flipping');
    await guests[0].run(() => new Promise((arrived) => setTimeout(arrived, 1000)));
    expect(await guests[0].count('[data-result]')).toBe(0);

    await Promise.all([maker, guests[0]].map((page, seat) => playOn(page, [seat])));
    await guests[0].go('#/');
    await guests[0].says('Back to the room');
    await guests[0].reload();
    expect(await guests[0].count('a[href*=room]')).toBe(0);
  });

  it('says so when it does not exist, and leaves the way back to another', async () => {
    await guests[0].open(await invite('guest&guest'));
    await guests[0].shows('a[data-join]');
    await guests[0].open(`#/room?id=${'0'.repeat(32)}`);
    await guests[0].says('does not exist', '[role=alert]');
    expect(await guests[0].count('[data-board]')).toBe(0);
    await guests[0].go('#/');
    await guests[0].says('Back to the room');
  });
});
