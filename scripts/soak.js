import { setTimeout as sleep } from 'node:timers/promises';
import { launch } from '../spec/support/browser.js';
import { tempFolder } from '../spec/support/host.js';
import { unleashMonkey } from '../spec/support/monkey.js';
import { record } from '../spec/support/playing.js';
import { serveSite } from '../spec/support/site.js';

// npm run soak -- [monkey] [chromium] [firefox]: the checks that are too long for the specs.

const LINK = '#/new?deck=flags&pairs=30&player&player=Ann&computer=even&help=1&pace=0';

/** Runs in the page: plays, and answers with the flips shown at the instant that one more shows. */
function playUntil(ms) {
  const end = performance.now() + ms;
  let shown = 0;
  setInterval(
    () =>
      $$('[data-state=down]')
        .at(Math.random() * $$('[data-state=down]').length)
        ?.click(),
    5,
  );
  return new Promise((done) => {
    if (!$('[data-state=down]')) done(0); // the computer has cleared the board already
    new MutationObserver((changes) => {
      shown += changes.filter(({ oldValue }) => oldValue === 'down').length;
      if (performance.now() > end || !$('[data-state=down]')) done(shown);
    }).observe($('[data-board]'), {
      subtree: true,
      attributeFilter: ['data-state'],
      attributeOldValue: true,
    });
  });
}

async function kills(engine, times) {
  const profile = tempFolder();
  const faults = [];
  let game;
  for (let kill = 0; kill <= times; kill++) {
    const page = await launch(engine, { profile });
    // Home merges both stores and reports damage, and no computer moves there.
    await page.open('#/');
    const stored = game && (await record(page, `game/${game.id}`));
    const flips = stored?.log.filter(({ type }) => type === 'flip').length ?? 0;
    if (flips < game?.shown) faults.push(`kill ${kill}: ${game.shown} flips shown, ${flips} kept`);
    faults.push(...(await page.texts('[role=alert]')));
    if (kill === times) await page.quit();
    else {
      const goesOn = stored?.position.owners.includes(null);
      await page.go(goesOn ? `#/game?id=${game.id}` : LINK);
      const id = await page.run(() => location.hash.split('=')[1]);
      game = { id, shown: (goesOn ? flips : 0) + (await page.run(playUntil, Math.random() * 500)) };
      page.kill();
      await sleep(200);
    }
  }
  return { kills: times, faults };
}

async function monkey(actions) {
  // Hosted, because a browser hides the text of errors in scripts that come from disk.
  const page = await launch('chromium', { site: (await serveSite()).url });
  const { errors, stuck, visited } = await unleashMonkey(page, actions, 'soak').finally(page.quit);
  return { actions, screens: visited.join(' '), faults: [...stuck, ...(errors ? [errors] : [])] };
}

const SOAKS = {
  monkey: () => monkey(100_000),
  chromium: () => kills('chromium', 200),
  firefox: () => kills('firefox', 50),
};

for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SOAKS)) {
  const result = await SOAKS[name]();
  console.log(name, result);
  if (result.faults.length > 0) process.exitCode = 1;
}
