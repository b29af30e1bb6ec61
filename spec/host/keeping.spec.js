import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { LIMITS } from '../../src/host/limits.ts';
import { aMiss } from '../support/games.js';
import { manualClock } from '../support/clock.js';
import { tempFolder } from '../support/host.js';
import { gather, newDeal, newPicture, roomAt, storedRooms, useHosts } from './devices.js';

const DAY = 24 * 3600 * 1000;

/** A disk that keeps only what was flushed: each file's content, and each folder's names. */
function frailDisk() {
  const flushed = new Map();
  const identity = ({ ino, birthtimeMs }) => `${ino} ${birthtimeMs}`;
  const identityOf = (path) => identity(statSync(path));

  function restore(content, path) {
    if (!Array.isArray(content)) return writeFileSync(path, content ?? '');
    mkdirSync(path, { recursive: true });
    for (const [name, id] of content) restore(flushed.get(id), join(path, name));
  }

  return {
    async flush(path) {
      const names = () => readdirSync(path).map((name) => [name, identityOf(join(path, name))]);
      flushed.set(identityOf(path), statSync(path).isDirectory() ? names() : readFileSync(path));
    },
    /** A new folder with what a power cut would leave of this one. */
    afterPowerCut(folder) {
      const remains = tempFolder();
      restore(flushed.get(identityOf(folder)), remains);
      return remains;
    },
  };
}

describe('What a room server was given', () => {
  const serve = useHosts();

  for (const ledger of [LIMITS.ledger, 300]) {
    it(`outlasts a power cut once acknowledged, with ledger files of ${ledger} bytes`, async () => {
      const { flush, afterPowerCut } = frailDisk();
      const host = await serve({ flush, limits: { ledger } });
      const { room, maker, guest, layout } = await gather(host);
      const picture = newPicture('kept');
      const steps = [
        () => room.upload(picture),
        () => guest.ask({ type: 'rename', seat: 1, name: 'Bo' }),
        ...aMiss(layout).map((card) => () => maker.flip(0, card)),
        () => host.clock.advance(3000),
        () => guest.flip(1, 0),
      ];
      for (const step of steps) {
        await step();
        const shown = await guest.view();
        const after = roomAt(await serve({ data: afterPowerCut(host.data) }), room.id);
        const back = await after.enter(guest.token, { sit: false });
        expect([await back.view(), await back.seats('mine')]).toEqual([shown, [false, true]]);
        expect(await (await after.download(picture.key)).text()).toBe('kept');
      }
    });
  }

  it('is flushed for many rooms at once', async () => {
    const flush = jasmine.createSpy().and.resolveTo();
    const host = await serve({ flush });
    const tables = await Promise.all(Array.from({ length: 10 }, () => gather(host)));
    let finish;
    flush.calls.reset();
    flush.and.returnValue(new Promise((resolve) => (finish = resolve)));
    const flips = Promise.all(tables.map(({ maker }) => maker.flip(0, 0)));
    for (const { guest } of tables) expect((await guest.view()).revision).toBe(0);
    finish();
    await flips;
    expect(flush.calls.count()).toBeLessThan(3);
  });

  for (const days of [-25, 400]) {
    it(`outlasts a restart with the date ${days} days out`, async () => {
      const host = await serve();
      const { room, maker } = await gather(host);
      await maker.flip(0, 0);
      await host.close();
      const clock = manualClock(host.clock.now() + days * DAY);
      const again = await serve({ data: host.data, clock });
      await clock.advance(DAY / 2);
      expect((await (await roomAt(again, room.id).enter()).view()).revision).toBe(1);
    });
  }

  it('goes after a day with no device, counted across restarts', async () => {
    let host = await serve();
    const { room } = await gather(host);
    for (const rooms of [[room.id], []]) {
      await host.close();
      host = await serve({ data: host.data });
      await host.clock.advance(DAY / 2);
      expect(storedRooms(host)).toEqual(rooms);
    }
  });

  it('goes after an hour if nobody ever came', async () => {
    const host = await serve();
    await roomAt(host).deal(newDeal());
    await host.clock.advance(LIMITS.unentered);
    expect(storedRooms(host)).toEqual([]);
  });
});
