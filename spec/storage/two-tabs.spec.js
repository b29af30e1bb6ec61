import * as fc from 'fast-check';
import { makeDeck } from '../../src/decks/deck.ts';
import { addPair, movePair, removePair, setFace } from '../../src/decks/editing.ts';
import { continues } from '../../src/game/replay.ts';
import { collectBackup } from '../../src/storage/backup.ts';
import { mergeCollection } from '../../src/storage/merging.ts';
import { cardsLeft, newGame, play } from '../support/games.js';
import { newDevice, photo, settle } from '../support/storage.js';

const photos = ['a', 'b', 'c', 'd'].map(photo);
const media = Object.assign({}, ...photos.map(([, set]) => set));
const pairOf = ([picture]) => ({ id: picture, faces: [{ picture }, { picture }] });
const deck = makeDeck({ id: 'deck', title: 'Photos', pairs: photos.map(pairOf) });
const game = newGame({ deck, pairs: 3 });

/** A tab with the deck in its editor and the game on its table. */
async function openTab(device) {
  const tab = device.openTab();
  const editor = await tab.decks.open(deck.id);
  const state = await tab.games.load(game.id);
  const table = state && tab.games.play(state, new AbortController().signal);
  await settle();
  return { tab, editor, state, table, removed: [] };
}

/** What a user can do. `world.shown` gathers all that must never be lost. */
const ACTS = {
  flip(page, n, { shown }) {
    const { state, table, isSaving } = page;
    if (!state || isSaving || state.position.phase === 'done') return;
    const down = cardsLeft(state).filter((card) => !state.position.up.includes(card));
    page.isSaving = true;
    table
      .save(play(state, state.position.pause ? 'resume' : down[n % down.length]))
      .then((stands) => {
        Object.assign(page, { state: stands, isSaving: false });
        shown.push({ state: stands });
      });
  },
  addPair(page, n, world) {
    const text = `text ${world.count++}`;
    page.editor?.edit(addPair({ id: text, faces: [{ text }, {}] }));
    if (page.editor) world.shown.push({ text });
  },
  caption(page, n, world) {
    const pair = page.editor?.deck().pairs.findIndex(({ id }) => id === photos[0][0]) ?? -1;
    if (pair < 0) return;
    const [old, text] = [page.editor.deck().pairs[pair].faces[1].text, `text ${world.count++}`];
    page.editor.edit(setFace(2 * pair + 1, { text }));
    world.shown = [...world.shown.filter((each) => !old || each.text !== old), { text }];
  },
  move({ editor }, n) {
    editor?.edit(movePair(n % editor.deck().pairs.length, 0));
  },
  removePhoto({ editor, removed }, n) {
    const pair = editor?.deck().pairs.findIndex(({ id }) => id === photos[1 + (n % 3)][0]) ?? -1;
    if (pair < 0) return;
    removed.push(editor.deck().pairs[pair]);
    editor.edit(removePair(pair));
  },
  undo({ editor, removed }) {
    const pair = removed.pop();
    if (pair && editor && !editor.deck().pairs.some(({ id }) => id === pair.id)) {
      editor.edit(addPair(pair));
    }
  },
  cleanUp: ({ tab }) => void tab.media.cleanUp(),
  list: ({ tab }) => void Promise.all([tab.decks.list(), tab.games.unfinished()]),
  retry: ({ tab }) => void tab.unsaved.retry(),
  fill: (_, n, { device }) =>
    (device.broken = new Set([[], ['write'], ['local'], ['write', 'local']][n % 4])),
  step: ({ tab }) => tab.waiting.shift()?.(),
};

const DELETIONS = {
  deleteGame: ({ tab }) => void tab.games.remove(game),
  deleteDeck(page) {
    void page.tab.decks.remove(deck.id);
    page.editor = undefined;
  },
};

async function finishAll(pages) {
  for (await settle(); pages.some(({ tab }) => tab.waiting.length > 0); await settle()) {
    for (const { tab } of pages) tab.waiting.shift()?.();
  }
}

/** Runs random acts, with each transaction's start and answer delayed at random. */
function check(acts, judge) {
  const names = [...Object.keys(acts), ...Array(7).fill('step')];
  const act = fc.tuple(fc.constantFrom(...names), fc.nat(1), fc.nat(11));
  const property = fc.asyncProperty(
    fc.array(act, { minLength: 20, maxLength: 60 }),
    async (steps) => {
      const device = newDevice();
      await mergeCollection(device.openTab(), { games: [game], decks: [deck], media });
      const pages = [await openTab(device), await openTab(device)];
      const world = { device, pages, shown: [], count: 0 };
      device.slow = true;
      for (const [name, who, n] of steps) {
        acts[name](pages[who], n, world);
        await settle();
      }
      await judge(world);
    },
  );
  return fc.assert(property, { numRuns: 300 }).then(() => expect().nothing());
}

async function recoverAndBackUp({ device, pages }) {
  device.broken.clear();
  await finishAll(pages);
  device.slow = false;
  for (const { tab } of pages) await tab.unsaved.retry();
  return collectBackup(device.openTab());
}

function requireShown(shown, { games, decks }) {
  const texts = decks.flatMap(({ pairs }) =>
    pairs.flatMap(({ faces }) => faces.map(({ text }) => text)),
  );
  const lost = shown.find(({ state, text }) =>
    state ? !games.some((each) => continues(each, state)) : !texts.includes(text),
  );
  if (lost) throw new Error(`Lost: ${lost.text ?? JSON.stringify(lost.state.log)}`);
}

function requireWhole({ gaps }) {
  if (gaps.length > 0) throw new Error(JSON.stringify(gaps));
}

describe('Two tabs, in any order and with failing writes,', () => {
  it('lose nothing that either has shown', () =>
    check(ACTS, async (world) => {
      const backup = await recoverAndBackUp(world);
      requireShown(world.shown, backup.collection);
      requireWhole(backup);
    }));

  it('have all that they showed in a backup, while storage is still full', () =>
    check(ACTS, async ({ device, pages, shown }) => {
      device.broken = new Set(['write', 'local']);
      await finishAll(pages);
      device.slow = false;
      const backups = await Promise.all(pages.map(({ tab }) => collectBackup(tab)));
      const all = (kind) => backups.flatMap(({ collection }) => collection[kind]);
      requireShown(shown, { games: all('games'), decks: all('decks') });
    }));

  it('lose nothing when both are reloaded at any instant, if the local store works', () => {
    const fill = (_, n, { device }) => (device.broken = new Set(n % 2 ? ['write'] : []));
    return check({ ...ACTS, fill }, async ({ device, pages, shown }) => {
      for (const { tab } of pages) tab.close();
      const backup = await recoverAndBackUp({ device, pages: [] });
      requireShown(shown, backup.collection);
      requireWhole(backup);
    });
  });

  it('store nothing without its media, whatever the other deletes', () =>
    check({ ...ACTS, ...DELETIONS }, async (world) => requireWhole(await recoverAndBackUp(world))));

  it('keep one deck unless they change the same thing', () =>
    check({ ...ACTS, caption: ACTS.addPair }, async (world) => {
      const { decks } = (await recoverAndBackUp(world)).collection;
      if (decks.length !== 1) throw new Error(`${decks.length} decks`);
    }));
});
