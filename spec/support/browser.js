import { readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { By } from 'selenium-webdriver';
import { isInstalled, startEngine, WANTED } from './engines.js';
import { tempFolder } from './host.js';

export const FROM_DISK = pathToFileURL(resolve('index.html')).href;
const PATIENCE = 20_000;

/** Of a screen that is all there. Home's footer follows the rest. */
const WHOLE = ':has(h1):is(:has(.footer), :not(:has(.home)))';

/** Runs in the page. Types lose their names in transit, so only plain data comes back. */
const call = (source) => `
  const done = arguments[arguments.length - 1], __name = (value) => value;
  const $ = (selector) => document.querySelector(selector);
  const $$ = (selector) => [...document.querySelectorAll(selector)];
  Promise.resolve().then(() => (${source})(...arguments[0])).then(
    (value) => done({ value }),
    (error) => done({ error: String(error?.stack ?? error) + ' ' + error?.message }));`;

/** A browser with a profile of its own, driven as a person would use it. */
export async function launch(engine = 'chromium', options = {}, page = {}) {
  const settings = { profile: tempFolder(), ...options };
  const { driver, kill } = await startEngine(engine, settings);
  await driver.manage().setTimeouts({ script: 600_000 });

  Object.assign(page, {
    engine,
    driver,
    profile: settings.profile,
    site: options.site ?? FROM_DISK,

    /** Runs a function in the page, where `$` and `$$` query the document. */
    async run(source, ...args) {
      const { value, error } = await driver.executeAsyncScript(call(source), args);
      if (error) throw new Error(error);
      return value;
    },

    async until(source, ...args) {
      for (const end = Date.now() + PATIENCE; Date.now() < end; await sleep(20)) {
        // A page that is being replaced cannot answer.
        const value = await page.run(source, ...args).catch(() => null);
        if (value) return value;
      }
      const text = await page.run(() => `${location.hash}: ${document.body.innerText}`);
      throw new Error(`Never true: ${source} ${JSON.stringify(args)}\n${text.slice(0, 600)}`);
    },

    shows: (selector) => page.until((wanted) => $(wanted) !== null, selector),
    says: (text, where = 'body') =>
      page.until(
        (wanted, scope) => $$(scope).some((each) => each.textContent.includes(wanted)),
        text,
        where,
      ),
    count: (selector) => page.run((wanted) => $$(wanted).length, selector),
    texts: (selector) =>
      page.run(
        (wanted) => $$(wanted).map((each) => each.textContent.replace(/\s+/g, ' ').trim()),
        selector,
      ),
    values: (selector, name) =>
      page.run((wanted, key) => $$(wanted).map((each) => each.getAttribute(key)), selector, name),

    /** Loads the page afresh at an address. */
    async open(hash = '#/') {
      await driver.get('about:blank');
      await driver.get(page.site + hash);
      await page.shows(`main${WHOLE}`);
    },

    /** Goes to an address within the page, as a link would. */
    async go(hash) {
      await page.run((next) => {
        $('main').dataset.left = '';
        location.hash = next;
      }, hash);
      await page.shows(`main:not([data-left])${WHOLE}`);
    },

    async reload() {
      await driver.navigate().refresh();
      await page.shows(`main${WHOLE}`);
    },

    async find(selector) {
      await page.shows(selector);
      return driver.findElement(By.css(selector));
    },

    async click(selector) {
      const element = await page.find(selector);
      // A person sees what has come before tapping it, or the page takes it for a double tap.
      await page.run(async (wanted) => {
        const target = $(wanted);
        target.scrollIntoView({ block: 'center' });
        const { x, y, width, height } = target.getBoundingClientRect();
        const [last, now] = [window.lastTap, { target, x: x + width / 2, y: y + height / 2 }];
        if (last && last.target !== target && Math.hypot(now.x - last.x, now.y - last.y) < 30) {
          await new Promise((next) => setTimeout(next, last.at + 520 - performance.now()));
        }
        const note = () => (window.lastTap = { ...now, at: performance.now() });
        addEventListener('pointerup', note, { once: true, capture: true });
      }, selector);
      await element.click();
    },

    /** Clicks the control that has this name. */
    async press(name) {
      await page.until((wanted) => {
        $('[data-pressed]')?.removeAttribute('data-pressed');
        const controls = $$('dialog[open]')
          .concat(document.body)[0]
          .querySelectorAll('a, button, summary, label');
        const textOf = (node) =>
          node instanceof Text
            ? node.data
            : node.ariaHidden
              ? ''
              : [...node.childNodes].map(textOf).join('');
        const control = [...controls].find((each) =>
          (each.getAttribute('aria-label') ?? textOf(each)).trim().startsWith(wanted),
        );
        return control?.toggleAttribute('data-pressed');
      }, name);
      await page.click('[data-pressed]');
    },

    /** Sets a field, as a paste or a choice from its menu would. */
    async fill(selector, text) {
      await page.shows(selector);
      await page.run(
        (wanted, value) => {
          const field = $(wanted);
          field.value = field.options
            ? [...field.options].find((option) => option.text.trim() === value).value
            : value;
          for (const type of ['input', 'change']) {
            field.dispatchEvent(new Event(type, { bubbles: true }));
          }
        },
        selector,
        text,
      );
    },

    upload: async (selector, ...paths) => (await page.find(selector)).sendKeys(paths.join('\n')),
    keys: (...keys) =>
      driver
        .actions()
        .sendKeys(...keys)
        .perform(),

    async drag(from, to) {
      const [start, end] = [await page.find(from), await page.find(to)];
      await driver
        .actions()
        .move({ origin: start })
        .press()
        .move({ origin: end, duration: 50 })
        .release()
        .perform();
    },

    devtools: (command, parameters = {}) => driver.sendAndGetDevToolsCommand(command, parameters),
    resize: (width, height) =>
      page.devtools('Emulation.setDeviceMetricsOverride', {
        width,
        height,
        deviceScaleFactor: 1,
        mobile: false,
      }),

    /** Does something in another tab, which is closed afterwards. */
    async inOtherTab(hash, act) {
      const first = await driver.getWindowHandle();
      await driver.switchTo().newWindow('tab');
      await page.open(hash);
      await act();
      await driver.close();
      await driver.switchTo().window(first);
    },

    /** Forgets all that the site has stored. */
    async wipe() {
      await page.open('#/settings');
      await page.run(async () => {
        localStorage.clear();
        const opening = indexedDB.open('flipside');
        opening.onupgradeneeded = () => opening.result.createObjectStore('records');
        await new Promise((done) => (opening.onsuccess = done));
        const clearing = opening.result.transaction('records', 'readwrite');
        clearing.objectStore('records').clear();
        await new Promise((done) => (clearing.oncomplete = done));
      });
      await page.reload();
    },

    /** Runs an action that saves a file, and answers with the file's path. */
    async download(act) {
      const downloadPath = tempFolder();
      await page.devtools('Browser.setDownloadBehavior', { behavior: 'allow', downloadPath });
      await act();
      for (const end = Date.now() + PATIENCE; Date.now() < end; await sleep(20)) {
        const name = readdirSync(downloadPath).find((each) =>
          /\.(csv|flipside|html|zip)$/.test(each),
        );
        if (name) return join(downloadPath, name);
      }
      throw new Error('Nothing was saved');
    },

    kill: () => kill('SIGKILL'),
    quit: () =>
      driver
        .quit()
        .catch(() => null)
        .then(() => kill()),
  });
  return page;
}

/** Describes specs once for each of these engines. A missing one is skipped, or in CI fails. */
export function describeIn(engines, title, specs, options) {
  for (const engine of engines.filter((name) => WANTED.includes(name))) {
    describe(`${title}, in ${engine},`, () => {
      if (!isInstalled(engine)) {
        it('has its browser', () =>
          (process.env.CI ? fail : pending)(`${engine} or its driver is not installed`));
        return;
      }
      const page = {};
      beforeAll(() => launch(engine, options?.(), page));
      beforeEach(() => page.wipe());
      afterAll(() => page.quit());
      specs(page);
    });
  }
}

export const ALL = ['chromium', 'firefox', 'webkit'];
export const CHROMIUM = ['chromium'];
