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
    const join = await invite(
      'pairs=6&player=Ann&guest&guest=Cy&computer=gentle&pace=50&alternate',
    );
    await guests[0].open(join);
    await guests[0].fill('.lines input', 'Bo');
    await maker.says('Bo', '.lines');
    expect(await violations(maker)).toEqual([]);
    await guests[1].open(join);
    await Promise.all(pages.map((page) => phaseIs(page, 'flipping')));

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
    for (const page of pages) await page.until(() => !$('[role=alert]') && !$('.aside p'));
    expect(await shown(guests[0])).toEqual(before);

    await Promise.all(pages.map((page, seat) => playOn(page, [seat])));
    expect(await shown(guests[1])).toEqual(await shown(maker));
    await guests[1].press('Review');
    await guests[1].shows('.review');
    await guests[1].go('#/records');
    expect(await guests[1].texts('table:has(+ small) tbody th')).toEqual(['Ann', 'Bo', 'Cy']);

    await maker.press('Rematch');
    await phaseIs(guests[0], 'flipping');
    await flip(guests[0], 0);
  });

  it('brings photos to a guest, lets a late comer watch, and a robot stand in', async () => {
    const join = await invite(`deck=${await photoDeck(maker, 3)}&guest=Bo&player=Ann&pace=50`);
    await guests[0].open(join);
    await flip(guests[0], 0);
    await guests[0].until(() => $('[data-card] img').naturalWidth);
    await guests[1].open(join);
    await guests[1].says('You are watching');
    await guests[0].go('#/');
    await maker.press('Let a robot play for Bo');
    expect(await violations(guests[1])).toEqual([]);
    await playOn(maker, [1]);
    await guests[1].press('Review');
    await guests[1].shows('.review');
    expect(await record(guests[1], 'media/')).toHaveSize(3);
  });

  it('seats a second tab as a guest, who is told their turn, can give a name and find the way back', async () => {
    const join = await invite('guest&player=Ann');
    const first = await maker.driver.getWindowHandle();
    await maker.driver.switchTo().newWindow('tab');
    await maker.open(join);
    await maker.reload();
    await maker.says('Your turn!', '.status');
    await maker.press('Menu and keys');
    await maker.fill('dialog input', 'Bo');
    await maker.says('you Bo', '[data-seat="0"]');
    await maker.driver.close();
    await maker.driver.switchTo().window(first);
    await maker.go('#/');
    await maker.press('Back to the room');
    await maker.says('Waiting…', '.status');
    expect(await maker.texts('[data-seat] .name')).toEqual(['Bo', 'you Ann']);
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
