import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import start from '../../data/start.json' with { type: 'json' };
import { checkStart } from '../../scripts/build/start.ts';
import { readFlipsideFile } from '../../src/formats/flipside-file.ts';
import { fromBase64 } from '../../src/formats/base64.ts';
import { expandShare } from '../../src/formats/share-data.ts';
import { readSeating } from '../../src/host/journal.ts';
import { collectBackup } from '../../src/storage/backup.ts';
import { DECK } from '../../src/storage/documents/deck.ts';
import { defineDocument, readDocument } from '../../src/storage/documents/document.ts';
import { EDITS, RECEIPTS } from '../../src/storage/documents/edits.ts';
import { GAME_SUMMARY } from '../../src/storage/documents/game-summary.ts';
import { GAME } from '../../src/storage/documents/game.ts';
import { PEOPLE } from '../../src/storage/documents/people.ts';
import { PROGRESS } from '../../src/storage/documents/progress.ts';
import { SETTINGS } from '../../src/storage/documents/settings.ts';
import { newDevice } from '../support/storage.js';

const KINDS = [GAME, GAME_SUMMARY, DECK, EDITS, RECEIPTS, SETTINGS, PEOPLE, PROGRESS];

// Each folder holds what one release stored and sent. Never regenerate one.
const FOLDERS = readdirSync('spec/fixtures').filter((name) => name.startsWith('version-'));

describe('A kind of document', () => {
  const NOTE = defineDocument({
    version: 3,
    upgrades: [({ text }) => ({ lines: [text] }), (old) => ({ ...old, pinned: false })],
    schema: v.object({ version: v.literal(3), lines: v.array(v.string()), pinned: v.boolean() }),
  });
  const read = (stored) => readDocument(NOTE.schema, stored);

  it('is upgraded from any version, step by step', () => {
    const newest = { version: 3, lines: ['a'], pinned: false };
    for (const stored of [{ version: 1, text: 'a' }, { version: 2, lines: ['a'] }, newest]) {
      expect(read(stored)).toEqual(newest);
    }
  });

  it('tells a newer version from damage', () => {
    expect(read({ version: 4 })).toEqual({ cause: 'newer-version' });
    expect(read({ version: 1, text: 7 })).toEqual({ cause: 'damaged', detail: 'lines.0' });
    for (const stored of [null, 'text', {}, { version: 0 }, { version: 1.5 }]) {
      expect(read(stored).cause).toBe('damaged');
    }
  });

  it('has an upgrade and fixtures for each version', () => {
    expect(KINDS.map(({ upgrades }) => upgrades.length + 1)).toEqual(
      KINDS.map(({ version }) => version),
    );
    expect(FOLDERS.length).toBeGreaterThanOrEqual(Math.max(...KINDS.map(({ version }) => version)));
  });

  it('takes any rubbish under an old version for damage', () => {
    for (const { schema } of KINDS) {
      for (const rubbish of [null, 7, 'text', []]) {
        const stored = { version: 1, rules: rubbish, plan: rubbish, seats: rubbish, done: true };
        expect(readDocument(schema, stored).cause).toBe('damaged');
      }
    }
  });
});

for (const folder of FOLDERS) {
  describe(`What ${folder} wrote opens whole`, () => {
    const path = (name) => join('spec/fixtures', folder, name);
    const moves = (games) => games.map(({ id, log }) => [id, log]).sort();

    it('from storage, and is the same as in its backup', async () => {
      const { local, database } = JSON.parse(
        readFileSync(path('storage.json'), 'utf8'),
        (key, value) =>
          key === 'bytes' ? Uint8Array.from(Buffer.from(value, 'base64')).buffer : value,
      );
      const device = newDevice();
      for (const [key, value] of Object.entries(database)) await device.put(key, value);
      for (const [key, text] of Object.entries(local)) {
        device.local.set(key.replace('flipside/', ''), text);
      }
      const tab = device.openTab();
      const { collection, gaps } = await collectBackup(tab);
      const backup = readFlipsideFile(readFileSync(path('backup.flipside')));

      expect([gaps, tab.news]).toEqual([[], []]);
      expect(
        [await tab.games.unfinished(), await tab.games.finished()].map(({ length }) => length),
      ).toEqual([2, 1]);
      expect(moves(collection.games)).toEqual(moves(backup.games));
      expect(collection.decks.map(({ pairs }) => pairs)).toEqual(
        backup.decks.map(({ pairs }) => pairs),
      );
      expect(collection.people).toEqual(backup.people ?? collection.people);
      expect(collection.progress).toEqual(backup.progress ?? []);
      expect(collection.media).toEqual(backup.media);
      expect([collection.settings.muted, backup.settings.muted]).toEqual([true, true]);
      expect(collection.settings.plan).toEqual(backup.settings.plan);
    });

    it('from a link or QR code', async () => {
      const [, data] = readFileSync(path('link.txt'), 'utf8').trim().split('data=');
      const { games, decks } = await expandShare(fromBase64(data));
      expect([games[0].version, games[0].log.length, decks[0].pairs.length]).toEqual([
        GAME.version,
        6,
        3,
      ]);
    });

    it("from a room's journal", () => {
      const { state, earlier, holders } = readSeating(path(''));
      expect(holders).toEqual(['a', 'b'].map((digit) => digit.repeat(32)));
      expect([state.version, state.log.length, earlier.position.phase]).toEqual([
        GAME.version,
        3,
        'done',
      ]);
    });
  });
}

describe('data/start.json', () => {
  it('stops the build at a value that the page could not use', () => {
    const changed = {
      'rules.peak': { rules: { ...start.rules, peak: true } },
      'setup.pairs': { setup: { ...start.setup, pairs: 1 } },
      'settings.theme': { settings: { ...start.settings, theme: 'pink' } },
      first: { first: 2 },
    };
    expect(() => checkStart(start)).not.toThrow();
    for (const [field, change] of Object.entries(changed)) {
      expect(() => checkStart({ ...start, ...change })).toThrowMatching(({ message }) =>
        message.includes(field),
      );
    }
  });
});
