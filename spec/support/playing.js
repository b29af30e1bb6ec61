// Helpers for specs that play on the real page, through the attributes of its contract.

export const card = (index) => `[data-card="${index}"]`;

/** All that the page shows of a game. */
export const shown = (page) =>
  page.run(() => ({
    phase: $('[data-board]').dataset.phase,
    turn: $$('[data-seat]').findIndex((seat) => seat.ariaCurrent === 'true'),
    scores: $$('[data-seat]').map((seat) => Number(seat.dataset.score)),
    cards: $$('[data-card]').map(({ dataset }) =>
      [dataset.state, dataset.face ?? ''].join(' ').trim(),
    ),
  }));

export const phaseIs = (page, phase) => page.shows(`[data-board][data-phase=${phase}]`);

/** Taps cards, and waits for each to show. */
export async function flip(page, ...cards) {
  for (const index of cards) {
    await page.click(card(index));
    await page.shows(`${card(index)}:not([data-state=down])`);
  }
}

/** Waits until the ending takes input. */
export const ending = (page) => page.shows('[data-result]:not([inert])');

/** The stored state of the game that is open. */
export const storedGame = (page) =>
  page.until(() =>
    JSON.parse(localStorage.getItem(`flipside/game/${/id=([\w~%]+)/.exec(location.hash)[1]}`)),
  );

/** Plays for the given seats, by what it has seen, until the game ends or a number of flips is made. */
export const playOn = (page, seats = [0, 1, 2, 3, 4, 5, 6, 7], flips = 1e6) =>
  page.run(
    async (ours, most) => {
      const seen = new Map();
      for (let made = 0; made < most && $('[data-board]').dataset.phase !== 'done';) {
        await new Promise((next) => setTimeout(next, 2));
        const [up, down] = [$$('[data-state=up]'), $$('[data-state=down]')];
        for (const each of up) seen.set(each, each.dataset.face);
        const turn = Number($('[data-seat][aria-current]')?.dataset.seat);
        $('.stall:not([inert]) .primary')?.click();
        if ($('[data-board]').dataset.phase !== 'flipping' || !ours.includes(turn)) continue;

        const mateOf = (one) =>
          seen.has(one) && down.find((other) => other !== one && seen.get(other) === seen.get(one));
        const choice =
          (up[0] ? mateOf(up[0]) : down.find(mateOf)) ||
          down.find((each) => !seen.has(each)) ||
          down[Math.floor(Math.random() * down.length)];
        const changed = new Promise((next) => {
          const watcher = new MutationObserver(() => next(watcher.disconnect()));
          watcher.observe(choice, { attributeFilter: ['data-state'] });
          setTimeout(next, 450); // a tap just after a pause counts for nothing
        });
        choice.click();
        await changed;
        if (choice.dataset.face) seen.set(choice, choice.dataset.face);
        made++;
      }
    },
    seats,
    flips,
  );

/** Clears the board without a miss, as someone who knows the deal. */
export async function sweep(page) {
  const { cards } = await storedGame(page);
  const places = [...cards.keys()].sort((one, other) => cards[one].group - cards[other].group);
  await page.run(async (order) => {
    for (const place of order) {
      const each = $(`[data-card="${place}"]`);
      while (['down', 'open'].includes(each.dataset.state)) {
        if ($('[data-phase=flipping]')) each.click();
        await new Promise((next) => setTimeout(next, 40));
      }
    }
  }, places);
  await ending(page);
}

/** Reads, or with a value writes, one record of the page's database. */
export const record = (page, key, value) =>
  page.run(
    async (name, next) => {
      const opening = indexedDB.open('flipside');
      await new Promise((done) => (opening.onsuccess = done));
      const transaction = opening.result.transaction('records', 'readwrite');
      const store = transaction.objectStore('records');
      if (next !== null) store.put(next, name);
      const request = name.endsWith('/')
        ? store.getAllKeys(IDBKeyRange.bound(name, `${name}\uffff`))
        : store.get(name);
      await new Promise((done) => (transaction.oncomplete = done));
      const { result } = request;
      return result?.bytes ? new TextDecoder('latin1').decode(result.bytes) : result;
    },
    key,
    value ?? null,
  );
