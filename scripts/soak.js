import { setTimeout as sleep } from 'node:timers/promises';
import { launch } from '../spec/support/browser.js';
import { homeworkOf, wordsOf } from '../spec/support/homework.js';
import { tempFolder } from '../spec/support/host.js';
import { unleashMonkey } from '../spec/support/monkey.js';
import { record } from '../spec/support/playing.js';
import { serveSite } from '../spec/support/site.js';
import { writeHomeworkLink } from '../src/formats/homework/link.ts';

// npm run soak -- [monkey] [chromium] [firefox]: the checks that are too long for the specs.

/** Runs in the page: plays, and answers with the flips shown at the instant that one more shows. */
function playUntil(ms) {
  const end = performance.now() + ms;
  const free = () => $$('[data-state=down], [data-state=open]');
  let shown = 0;
  setInterval(
    () =>
      free()
        .at(Math.random() * free().length)
        ?.click(),
    5,
  );
  return new Promise((done) => {
    if (free().length === 0) done(0); // the computer has cleared the board already
    new MutationObserver((changes) => {
      shown += changes.filter(({ oldValue }) => ['down', 'open'].includes(oldValue)).length;
      if (performance.now() > end || free().length === 0) done(shown);
    }).observe($('[data-board]'), {
      subtree: true,
      attributeFilter: ['data-state'],
      attributeOldValue: true,
    });
  });
}

// A mode opens its game, and answers with the flips that were kept and those that play goes on from.

const game = (link) => {
  let id;
  return async (page) => {
    const stored = id && (await record(page, `game/${id}`));
    const flips = stored?.log.filter(({ type }) => type === 'flip').length ?? 0;
    const goesOn = stored?.position.owners.includes(null);
    await page.go(goesOn ? `#/game?id=${id}` : link);
    id = await page.run(() => location.hash.split('=')[1]);
    return { kept: flips, from: goesOn ? flips : 0 };
  };
};

const homework = (link) => async (page) => {
  await page.go(link);
  if (await page.count('[data-pupil]')) {
    await page.fill('[data-pupil]', 'Ann');
    await page.press('Start');
  }
  await page.shows('[data-board]');
  const flips = await page.run(() => {
    const key = Object.keys(localStorage).find((each) => each.includes('attempt/'));
    return JSON.parse(localStorage[key]).moves.filter((card) => card !== null).length;
  });
  return { kept: flips, from: flips };
};

async function kills(engine, times) {
  const profile = tempFolder();
  const task = await writeHomeworkLink(homeworkOf(wordsOf(50), { size: 50 }));
  const modes = [
    game('#/new?deck=flags&pairs=30&player&player=Ann&computer=even&help=1&pace=0'),
    game('#/new?deck=countries&pairs=30&open=1&player&player=Bo&together=1&pace=0'),
    homework(`#/homework?data=${task}`),
  ];
  const shown = modes.map(() => 0);
  const faults = [];
  for (let kill = 0; kill < times + modes.length; kill++) {
    const [page, mode] = [await launch(engine, { profile }), kill % modes.length];
    // Home merges both stores and reports damage, and no computer moves there.
    await page.open('#/');
    faults.push(...(await page.texts('[role=alert]')));
    const { kept, from } = await modes[mode](page);
    if (kept < shown[mode]) faults.push(`kill ${kill}: ${shown[mode]} flips shown, ${kept} kept`);
    shown[mode] = from + (await page.run(playUntil, Math.random() * 500));
    page.kill();
    await sleep(200);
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
