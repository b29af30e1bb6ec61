import { pathToFileURL } from 'node:url';
import { launch } from '../../spec/support/browser.js';
import { fileOf } from '../../spec/support/decks.js';
import { finish, newGame, playMiss, textDeck } from '../../spec/support/games.js';
import { range } from '../../src/common/list.ts';
import { summarise } from '../../src/game/summary.ts';

/** The baseline: bare buttons that show a face when they are tapped. */
export const floorPage = (
  cards,
) => `<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<style>button { width: 44px; height: 44px }</style>${range(cards)
  .map((card) => `<button data-card="${card}"></button>`)
  .join('')}
<script>onclick = ({ target }) => (target.textContent = target.dataset.face = target.dataset.card)</script>`;

export const floorFile = (cards) => pathToFileURL(fileOf('floor.html', floorPage(cards))).href;

/** Headless Chromium at 390 × 844, with its processor slowed four times. */
export async function slowPhone(options) {
  const page = await launch('chromium', options);
  await page.devtools('Emulation.setDeviceMetricsOverride', {
    width: 390,
    height: 844,
    deviceScaleFactor: 1,
    mobile: true,
  });
  await page.devtools('Emulation.setCPUThrottlingRate', { rate: 4 });
  return page;
}

export const quantile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)];
export const median = (values) => quantile(values, 0.5);
export const times = (value, baseline) => `${(value / baseline).toFixed(2)}×`;

/** Runs the measures by turns, so that a busy moment hits all alike. Gives each one's median. */
export async function interleaved(runs, measures) {
  const results = Object.fromEntries(Object.keys(measures).map((name) => [name, []]));
  for (let run = 0; run < runs; run++) {
    for (const [name, measure] of Object.entries(measures)) results[name].push(await measure());
  }
  return Object.fromEntries(
    Object.entries(results).map(([name, values]) => [name, median(values)]),
  );
}

/** Fills the page's database with finished games and with decks. */
export async function stock(page, games, decks) {
  const game = finish(playMiss(newGame({ pairs: 12 })));
  const { pairs, ...heading } = textDeck(range(50).map((n) => [`question ${n}`, `answer ${n}`]));
  await page.open('#/');
  await page.run(
    async (state, summary, deck, rows, counts) => {
      const opening = indexedDB.open('flipside');
      await new Promise((done) => (opening.onsuccess = done));
      const transaction = opening.result.transaction('records', 'readwrite');
      const store = transaction.objectStore('records');
      for (let n = 0; n < counts.games; n++) {
        const [id, updated] = [`game-${n}`, state.updated - n * 1e6];
        const seats = summary.seats.map((seat, index) => ({
          ...seat,
          name: `Name ${(n + index * 3) % 12}`,
          recalled: n % 7,
          missed: n % 3,
        }));
        store.put({ ...state, id, updated }, `game/${id}`);
        store.put({ ...summary, id, updated, seats }, `done/words/${id}`);
      }
      for (let n = 0; n < counts.decks; n++) {
        store.put(
          { ...deck, id: `deck-${n}`, size: rows.length, cover: rows[0].faces[0] },
          `deck/deck-${n}`,
        );
        store.put(rows, `pairs/deck-${n}/0000`);
      }
      await new Promise((done) => (transaction.oncomplete = done));
    },
    game,
    summarise(game),
    heading,
    pairs,
    { games, decks },
  );
}
