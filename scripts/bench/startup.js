import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { WebSocket } from 'ws';
import { FROM_DISK } from '../../spec/support/browser.js';
import { fileOf } from '../../spec/support/decks.js';
import { playOn } from '../../spec/support/playing.js';
import { serveSite } from '../../spec/support/site.js';
import { floorPage, interleaved, slowPhone, stock, times } from './phone.js';

const RUNS = Number(process.env.RUNS ?? 15);
const LINK = '#/new?pairs=8&player=Ann&player=Bo&pace=0';
/** Coming from another site gives each visit a new renderer process, as a first visit has. */
const ELSEWHERE = 'chrome://version';
const COLD = {
  offline: false,
  latency: 60,
  downloadThroughput: 9e6 / 8,
  uploadThroughput: 9e6 / 8,
};

/** Playable is the frame after the first card exists. A site is copied only if it is marked. */
const stopwatch = (selector) => `
  if (location.protocol !== 'http:' || !localStorage.installs) delete Navigator.prototype.serviceWorker;
  window.playable = new Promise((done) => new MutationObserver((_, watcher) => {
    if (!document.querySelector(${JSON.stringify(selector)})) return;
    watcher.disconnect();
    requestAnimationFrame(() => setTimeout(() => done(performance.now())));
  }).observe(document, { childList: true, subtree: true }));`;

async function timedPhone(selector) {
  const page = await slowPhone({ flags: ['--disable-back-forward-cache'] });
  await page.devtools('Page.addScriptToEvaluateOnNewDocument', { source: stopwatch(selector) });
  // The driver polls a page while it loads, and slows it. So navigation goes round the driver.
  const { debuggerAddress } = (await page.driver.getCapabilities()).get('goog:chromeOptions');
  const socket = new WebSocket(
    `ws://${debuggerAddress}/devtools/page/${await page.driver.getWindowHandle()}`,
  );
  await once(socket, 'open');
  const time = (address) => async () => {
    await page.driver.get(ELSEWHERE);
    await sleep(300);
    socket.send(JSON.stringify({ id: 1, method: 'Page.navigate', params: { url: address } }));
    await sleep(600); // asking sooner would take the processor from the page
    return page.run(() => {
      const never = new Promise((_, fail) => setTimeout(fail, 30_000, `No card at ${location}`));
      return Promise.race([window.playable, never]);
    });
  };
  return { page, time };
}

async function gameInPlay(page, site) {
  page.site = site;
  await page.open(LINK);
  await playOn(page, undefined, 9);
  return page.driver.getCurrentUrl();
}

/** Another copy of the site, which the phone has stored whole. */
async function installedSite(page) {
  const site = await serveSite();
  page.site = site.url;
  await page.open('#/');
  await page.run(() => (localStorage.installs = true));
  await page.open('#/');
  await page.run(
    () => new Promise((done) => setInterval(() => $('[data-copy=ready]') && done(), 200)),
  );
  return site;
}

/** The dealt screen with no script at all: the least that its look can cost. */
async function stillPage(page) {
  await page.open(LINK);
  return page.run(() => {
    const rules = document.adoptedStyleSheets.flatMap(({ cssRules }) => [...cssRules]);
    const style = `<style>${rules.map(({ cssText }) => cssText).join('')}</style>`;
    return `<!doctype html>${$('[charset]').outerHTML}${$('[name=viewport]').outerHTML}${style}${$('main').outerHTML}`;
  });
}

export default async function startup({ peer, card }) {
  const site = await serveSite();
  const { page, time } = await timedPhone(`[data-card], .launch, ${card}`);
  const plain = { floor: floorPage(16), 'the same screen, no script': await stillPage(page) };
  const onDisk = (html) => pathToFileURL(fileOf('page.html', html)).href;
  const hosted = (html, index) => {
    site.changed[`${index}.html`] = html;
    return `${site.url}${index}.html`;
  };
  const measure = async (place, base) =>
    interleaved(RUNS, {
      ...Object.fromEntries(
        Object.entries(plain).map(([name, html], index) => [name, time(place(html, index))]),
      ),
      'link to playable': time(base + LINK),
      home: time(`${base}#/`),
      resuming: time(await gameInPlay(page, base)),
      ...(peer && { peer: time(peer) }),
    });

  const disk = await measure(onDisk, FROM_DISK);
  await page.devtools('Network.enable');
  await page.devtools('Network.emulateNetworkConditions', COLD);
  const cold = await measure(hosted, site.url);
  const cell = (all, name) => `${times(all[name], all.floor)} (${all[name].toFixed(0)} ms)`;
  console.table(
    Object.fromEntries(
      Object.keys(disk).map((name) => [
        name,
        {
          'from disk': cell(disk, name),
          cold: cell(cold, name),
        },
      ]),
    ),
  );

  await time(site.url + LINK)();
  const bytes = await page.run(async () => {
    const playable = await window.playable;
    const loads = performance
      .getEntries()
      .filter(
        ({ encodedBodySize, startTime, name }) =>
          encodedBodySize && startTime < playable && !name.endsWith('.svg'),
      );
    return loads.reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0);
  });
  console.log(`Transferred before playable, art aside: ${(bytes / 1000).toFixed(1)} kB gzipped`);

  // This comes last: a running worker keeps its process, which would warm every other visit.
  const installed = await installedSite(page);
  await page.devtools('ServiceWorker.enable');
  const afresh = (address) => async () => {
    await page.driver.get(ELSEWHERE);
    await page.devtools('ServiceWorker.stopAllWorkers');
    return time(address)();
  };
  const back = await interleaved(RUNS, {
    floor: afresh(hosted(plain.floor, 0)),
    link: afresh(installed.url + LINK),
    home: afresh(`${installed.url}#/`),
  });
  console.log(`Installed: link ${cell(back, 'link')}, Home ${cell(back, 'home')}`);
  await page.quit();
  site.close();
  installed.close();
  if (!process.env.QUICK) await withFullStorage();
}

async function withFullStorage() {
  const [empty, full] = [
    await timedPhone('[data-card], .launch'),
    await timedPhone('[data-card], .launch'),
  ];
  await stock(full.page, 5000, 200);
  const rows = {};
  for (const [name, address] of Object.entries({
    home: () => `${FROM_DISK}#/`,
    link: () => FROM_DISK + LINK,
    resuming: (page) => gameInPlay(page, FROM_DISK),
  })) {
    const ms = await interleaved(RUNS, {
      empty: empty.time(await address(empty.page)),
      full: full.time(await address(full.page)),
    });
    rows[name] = { '5,000 games and 200 decks, against none': times(ms.full, ms.empty) };
  }
  console.table(rows);
  await Promise.all([empty.page.quit(), full.page.quit()]);
}
