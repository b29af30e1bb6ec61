import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { CHROMIUM, describeIn, FROM_DISK } from '../support/browser.js';
import { cameraFilming } from '../support/camera.js';
import { fileOf } from '../support/decks.js';
import { flip, playOn, shown } from '../support/playing.js';
import { serveSite } from '../support/site.js';
import { tour } from '../support/tour.js';

const sizeOf = (part) => statSync(`dist/parts/${part}`).size;

describeIn(
  CHROMIUM,
  'The hosted site',
  (page) => {
    let site;
    beforeEach(async () => (page.site = (site = await serveSite()).url));
    afterEach(() => {
      page.site = FROM_DISK;
      site.close();
    });

    it('fits all that a game needs into 50 kB', () =>
      expect(readFileSync('dist/index.html.gz').length).toBeLessThan(50_000));

    async function install() {
      await page.open('#/');
      await page.says('Ready for offline play');
    }

    /** The site with a marked page, and a service worker that expects it. */
    function nextVersion() {
      const integrity = (text) => createHash('sha256').update(text).digest('base64');
      const html = readFileSync('dist/installed/index.html', 'utf8');
      const marked = html.replace('<body>', '<body data-updated>');
      const worker = readFileSync('dist/sw.js', 'utf8').replace(integrity(html), integrity(marked));
      return { 'installed/index.html': marked, 'sw.js': worker.replace('+"sha256-', '+"next-') };
    }
    const update = () =>
      page.run(async () => {
        const registration = await (await navigator.serviceWorker.getRegistration()).update();
        while (registration.installing) await new Promise((next) => setTimeout(next, 50));
        return registration.waiting !== null;
      });

    it('loads each picture once, however many cards show it', async () => {
      await page.devtools('Page.addScriptToEvaluateOnNewDocument', {
        source: `if (location.port === '${new URL(site.url).port}') delete Navigator.prototype.serviceWorker`,
      });
      await page.open('#/new?pairs=4&pace=0');
      await playOn(page);
      await page.until(() => $('.ending img') && $$('img').every((image) => image.complete));
      expect(site.requests.filter((path) => path.startsWith('cards/'))).toHaveSize(4);
    });

    it('can be installed, and after one visit does everything offline within its policy', async () => {
      await install();
      expect((await page.devtools('Page.getInstallabilityErrors')).installabilityErrors).toEqual(
        [],
      );
      site.offline = true;
      await page.driver.manage().logs().get('browser');
      await tour(
        page,
        () => page.until(() => $$('img').every((image) => image.naturalWidth > 0)),
        'ja',
      );
      await page.go('#/decks/import');
      await page.upload('[type=file]', fileOf('empty.zip', `PK\x05\x06${'\0'.repeat(18)}`));
      await page.shows('[role=alert]');
      await page.go('#/new?deck=words-sw&pairs=2&computer=master&pace=0');
      await page.shows('.ending');
      await page.go('#/receive');
      const [scanner] = readdirSync('dist/parts').sort((one, other) => sizeOf(other) - sizeOf(one));
      await page.until(
        (part) => performance.getEntriesByType('resource').some(({ name }) => name.endsWith(part)),
        scanner,
      );
      await sleep(1000);
      const logs = await page.driver.manage().logs().get('browser');
      expect(
        logs
          .filter(
            ({ level, message }) =>
              level.name === 'SEVERE' && !message.includes('fetching the script'),
          )
          .map(({ message }) => message),
      ).toEqual([]);
      const origins = await page.run(() =>
        performance.getEntriesByType('resource').map(({ name }) => new URL(name).origin),
      );
      expect(new Set(origins)).toEqual(new Set([new URL(site.url).origin]));
    });

    it('deals only what it can show from half a copy, and fetches the rest when it can', async () => {
      const animals = readdirSync('dist/cards/animals').map((name) => `cards/animals/${name}`);
      const flags = readdirSync('dist/cards/flags').map((name) => `cards/flags/${name}`);
      site.changed = Object.fromEntries(
        [...animals.slice(4), ...flags].map((path) => [path, null]),
      );
      await page.open('#/');
      await page.shows('[data-copy=stalled]');
      await page.open('#/new?deck=words-de-food&pairs=3&peek=1');
      await page.until(
        () => $$('[data-card] img').filter((each) => each.naturalWidth).length === 3,
      );
      site.offline = true;
      await page.open('#/new?deck=flags');
      await page.says('not on this device yet', '[role=alert]');
      await page.open('#/new?deck=animals&pairs=3&peek=1');
      await page.until(
        () => $$('[data-card] img').filter((each) => each.naturalWidth).length === 6,
      );

      await page.go('#/');
      Object.assign(site, { offline: false, changed: {} });
      await page.run(() => dispatchEvent(new Event('online')));
      await page.says('Ready for offline play');
      site.offline = true;
      await page.open('#/new?deck=flags&pairs=50');
      expect(await page.count('[data-card]')).toBe(100);
    });

    it('takes an update between games, never during one', async () => {
      await install();
      await page.go('#/new?pairs=4&player&computer=easy&pace=0');
      await flip(page, 0);
      const before = await shown(page);
      site.changed = nextVersion();
      expect(await update()).toBeTrue();
      expect(await shown(page)).toEqual(before);
      await playOn(page, [0]);
      expect(await page.count('[data-updated]')).toBe(0);
      await page.press('Home');
      await page.shows('[data-updated] .home');
    });

    it('fetches only what an update has changed', async () => {
      await install();
      Object.assign(site, { changed: nextVersion(), requests: [] });
      expect(await update()).toBeTrue();
      expect(new Set(site.requests)).toEqual(new Set(['sw.js', 'installed/index.html']));
    });

    it('refuses half an update', async () => {
      await install();
      site.changed = { 'sw.js': nextVersion()['sw.js'] };
      expect(await update()).toBeFalse();
      await page.open('#/');
      expect(await page.count('[data-updated]')).toBe(0);
    });

    it('keeps the screen awake during play only', async () => {
      await page.open('#/');
      await page.run(() => {
        window.locks = 0;
        navigator.wakeLock.request = async () => (
          window.locks++,
          { release: () => window.locks-- }
        );
      });
      await page.go('#/new');
      await page.until(() => window.locks === 1);
      await page.go('#/');
      expect(await page.run(() => window.locks)).toBe(0);
    });
  },
  () => ({ flags: cameraFilming([null]) }),
);
