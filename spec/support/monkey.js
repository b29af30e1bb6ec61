import { writeHomeworkLink } from '../../src/formats/homework/link.ts';
import { pick, seeded } from '../../src/game/random.ts';
import { importList } from './decks.js';
import { homeworkOf, wordsOf } from './homework.js';
import { record } from './playing.js';

const BURST = 100;
const SIZES = [
  [320, 568],
  [568, 320],
  [390, 844],
  [1024, 768],
  [1920, 1080],
];
const PLACES = [
  '#/',
  '#/setup',
  '#/decks',
  '#/decks/import',
  '#/decks/edit',
  '#/records',
  '#/settings',
  '#/receive',
  '#/daily',
  '#/ladder',
  '#/class',
  '#/assign?deck=sums',
  '#/people',
  `#/homework?data=${await writeHomeworkLink(homeworkOf(wordsOf(4), { size: 2 }))}`,
  '#/decks/cards?id=sums',
  '#/new?pairs=3&player=Ann&player=Bo&help=1&computer=even&pace=0',
  '#/new?deck=letters&pairs=3&open=1&player=Ann&calm&player&together=1&pace=0',
  '#/new?pairs=2&pace=0',
  '#/new?pairs=3&player&computer=master&pace=50',
  '#/new?pairs=2&triples&peek&player&hints&pace=tap',
  '#/new?deck=sums&pairs=3&player&computer=gentle&alternate&pace=0',
];

/** Runs in each page: notes errors, keeps system dialogs shut, and makes time pass five times as fast. */
function prepare() {
  const note = (error) =>
    (sessionStorage.errors = `${sessionStorage.errors ?? ''}${location.hash}: ${error?.stack ?? error}\n`);
  addEventListener('error', ({ error, message }) => note(error ?? message));
  addEventListener('unhandledrejection', ({ reason }) => note(reason));
  addEventListener(
    'click',
    (event) =>
      event.target.closest?.('a:not([href^="#"]), .picker:has([type=file])') &&
      event.preventDefault(),
    true,
  );
  const [wait, ticks] = [setTimeout, performance.now.bind(performance)];
  window.setTimeout = (act, ms = 0, ...rest) => wait(act, ms / 5, ...rest);
  performance.now = () => ticks() * 5;
  Object.defineProperty(Event.prototype, 'timeStamp', { get: () => performance.now() });
  window.print = window.prompt = HTMLAnchorElement.prototype.click = () => undefined;
}

/** Runs in the page: one action for each triple of random numbers. */
async function burst(dice) {
  const KEYS = [
    'ArrowUp',
    'ArrowDown',
    'ArrowLeft',
    'ArrowRight',
    'Home',
    'End',
    'Escape',
    ' ',
    'a',
    'b',
    '1',
    '2',
    '3',
    '?',
  ];
  const TEXTS = [
    '',
    'Ann',
    'a<b',
    'dog - Hund\ncat - Katze',
    '1,2\n3,4\n5',
    '猫 = ねこ\n犬 = いぬ',
    'https://x.example/#/new?pairs=3',
  ];
  const fire = (target, Kind, type, more) =>
    target.dispatchEvent(new Kind(type, { bubbles: true, cancelable: true, ...more }));
  const drag = (from, to) => {
    fire(from, PointerEvent, 'pointerdown');
    if (from !== to) fire(to, PointerEvent, 'pointermove', { clientX: 50 });
    fire(to, PointerEvent, 'pointerup');
  };
  for (const [kind, first, second] of dice) {
    const scope = $('dialog[open]') ?? document;
    const targets = [
      ...scope.querySelectorAll(
        'a, button:enabled, input, select, textarea, summary, [data-board]',
      ),
    ];
    const [one, other] = [first, second].map(
      (die) => targets[die % targets.length] ?? document.body,
    );
    if (kind % 10 === 0) drag(one, other);
    else if (kind % 10 === 1) {
      fire(document.activeElement, KeyboardEvent, 'keydown', { key: KEYS[first % KEYS.length] });
    } else if (one.matches('select, textarea, [type=text], [type=url], [type=range]')) {
      one.value = one.options
        ? second % one.length
        : one.type === 'range'
          ? second % 12
          : TEXTS[second % TEXTS.length];
      for (const type of ['input', 'change']) fire(one, Event, type);
    } else if (!one.matches('.controls a, .masthead a') || second % 8 === 0) {
      drag(one, one);
      fire(one, MouseEvent, 'click', { detail: 1 });
    }
    if (second % 5 === 0) await new Promise((next) => setTimeout(next));
  }
}

/** Runs in the page: true once tapping makes the open game move on, or if it has ended by itself. */
async function movesOn() {
  const state = () =>
    $('.game')
      .outerHTML.match(/data-(state|phase)="\w+"/g)
      .join();
  const before = state();
  if ($('[data-phase=done]')) return true;
  for (let tries = 0; tries < 300 && state() === before; tries++) {
    const free = $('[data-state=down], [data-state=open]');
    ($('.stall .button, [data-zone=goOn]') ?? free ?? $('[data-board]')).click();
    await new Promise((next) => setTimeout(next, 100));
  }
  return state() !== before;
}

/** Makes random taps, drags, keys, Backs, reloads and resizes. Answers with what went wrong. */
export async function unleashMonkey(page, actions, seed) {
  const random = seeded(seed);
  const die = () => random.next() >>> 8;
  const visited = new Set();
  const jolts = [
    () => page.run((place) => (location.hash = place), pick(PLACES, random)),
    () => page.run((place) => (location.hash = place), pick(PLACES, random)),
    () => page.run(() => navigation.canGoBack && history.back()),
    () => page.reload(),
    () => page.resize(...pick(SIZES, random)),
  ];
  await page.devtools('Page.addScriptToEvaluateOnNewDocument', { source: `(${prepare})()` });
  await importList(page, 'one - eins\ntwo - zwei\nthree - drei');
  for (let done = 0; done < actions; done += BURST) {
    await pick(jolts, random)();
    await page.run(
      burst,
      Array.from({ length: BURST }, () => [die(), die(), die()]),
    );
    visited.add(await page.run(() => location.hash.split('?')[0]));
  }

  const stuck = [];
  await page.run(() => localStorage.removeItem('flipside/settings'));
  await page.open('#/');
  for (const key of await record(page, 'open/')) {
    const id = key.slice('open/'.length);
    await page.go(`#/game?id=${id}`);
    if (!(await page.run(movesOn))) stuck.push(JSON.stringify(await record(page, `game/${id}`)));
  }
  return {
    errors: await page.run(() => sessionStorage.errors ?? ''),
    stuck,
    visited: [...visited].sort(),
  };
}
