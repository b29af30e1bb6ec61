import { once } from 'node:events';
import { createServer } from 'node:http';
import { WebSocket, WebSocketServer } from 'ws';
import { enterRoom, makeRoom } from '../../src/rooms/client.ts';
import { newId } from '../../src/common/id.ts';
import { memoryLocalStores } from '../../src/storage/in-memory.ts';
import { manualClock } from '../support/clock.js';
import { aMiss } from '../support/games.js';
import {
  clearBoard,
  diary,
  gather,
  layoutOf,
  newDeal,
  newPicture,
  roomAt,
  useHosts,
} from './devices.js';

describe("The page's connection to a room", () => {
  const serve = useHosts();
  const GLOBALS = ['WebSocket', 'window', 'document', 'location'];
  const originals = GLOBALS.map((name) => Object.getOwnPropertyDescriptor(globalThis, name));
  let host, stay, local;

  function setGlobals(values) {
    for (const [name, value] of Object.entries(values)) {
      Object.defineProperty(globalThis, name, { value, configurable: true });
    }
  }

  beforeEach(async () => {
    host = await serve({ lan: '192.0.2.7' });
    stay = new AbortController();
    local = memoryLocalStores()();
    setGlobals({
      WebSocket,
      window: new EventTarget(),
      document: new EventTarget(),
      location: new URL(`${host.url}#/setup`),
    });
  });

  afterEach(() => {
    stay.abort();
    GLOBALS.forEach((name, index) => {
      if (originals[index]) Object.defineProperty(globalThis, name, originals[index]);
      else delete globalThis[name];
    });
  });

  function visit(id, signal = stay.signal) {
    const { entries, add, until } = diary();
    const note = (kind) => (value) => add({ kind, value });
    const all = (kind) => entries.filter((entry) => entry.kind === kind).map(({ value }) => value);
    const kinds = ['lobby', 'status', 'finished'];
    const listeners = Object.fromEntries(kinds.map((kind) => [kind, note(kind)]));
    listeners.error = ({ cause }) => note('error')(cause);
    listeners.table = (table) => {
      note('table')(table);
      table.watch(note('view'));
    };
    const clock = manualClock();
    const room = enterRoom({ local, clock }, id, listeners, signal);
    return { room, clock, all, nth: (kind, index = 0) => until(() => all(kind)[index]) };
  }

  /** A server on loopback that is not Flipside. */
  async function stranger(listener) {
    const server = createServer(listener);
    await once(server.listen(0, '127.0.0.1'), 'listening');
    setGlobals({ location: new URL(`http://127.0.0.1:${server.address().port}/games/index.html`) });
    stay.signal.addEventListener('abort', () => server.close().closeAllConnections());
    return server;
  }

  it('makes a room, plays it out and plays again', async () => {
    const { key, ...picture } = newPicture('own');
    const deal = newDeal();
    deal.draw.cards[0].face = { picture: key };
    const id = await makeRoom({ local }, deal, { [key]: picture });
    const page = visit(id);
    expect((await page.nth('lobby')).address).toBe(host.address);
    expect(await page.room.media(key)).toEqual(picture);
    expect(await page.room.media(newPicture('other').key)).toBeUndefined();

    await roomAt(host, id).enter();
    const table = await page.nth('table');
    const flip = (card) => table.send(0, { type: 'flip', card });
    expect([0, 1].map(table.plays)).toEqual([true, false]);
    expect(await flip(99)).toEqual({ cause: 'no-such-card' });
    await clearBoard(layoutOf(deal), flip, () => host.clock.advance(1000));
    expect((await page.nth('finished')).position.phase).toBe('done');

    await page.room.rematch(newDeal(), {});
    expect(await page.nth('table', 1)).not.toBe(table);
    expect(await flip(0)).toEqual({ cause: 'not-now' });
    expect(page.all('error')).toEqual([]);
  });

  it('reports what the room refuses', async () => {
    const page = visit((await gather(host, { guests: 0 })).room.id);
    await page.nth('lobby');
    page.room.rename(1, 'x'.repeat(41));
    page.room.replace(0);
    page.room.stand(0);
    page.room.take(0);
    await page.nth('error', 3);
    expect(page.all('error')).toEqual(['bad-message', 'not-maker', 'not-your-seat', 'seat-in-use']);
  });

  it('holds the table for its sounds', async () => {
    const { room, maker, layout } = await gather(host, { guests: 0 });
    const table = await visit(room.id).nth('table');
    const reachServer = () => table.send(1, { type: 'flip', card: 0 });
    table.hold('away');
    const [first, second] = [table.hold('showing'), table.hold('showing')];
    for (const card of aMiss(layout)) await maker.flip(0, card);
    for (const [release, phase] of [
      [first, 'viewing'],
      [second, 'flipping'],
    ]) {
      release();
      await reachServer();
      await host.clock.advance(3000);
      expect((await maker.view()).phase).toBe(phase);
    }
  });

  it('gets its seat back after a reload, and lets go of everything on leaving', async () => {
    const { room, maker } = await gather(host, { guests: 0 });
    const before = new AbortController();
    const page = visit(room.id, before.signal);
    await page.nth('table');
    await maker.lobby();
    before.abort();
    await maker.seesAbsent(1);
    expect(page.clock.timers).toHaveSize(0);
    expect(local.get('device')).toHaveSize(32);
    expect((await visit(room.id).nth('table')).plays(1)).toBeTrue();
  });

  it('comes back by itself after an outage, even with storage blocked', async () => {
    local = { get: () => null, set: () => false };
    const { room } = await gather(host, { guests: 0, first: 1 });
    const page = visit(room.id);
    const table = await page.nth('table');
    const flip = () => table.send(1, { type: 'flip', card: 0 });
    await host.close();
    await page.nth('status', 1);
    expect(await flip()).toEqual({ cause: 'not-now' });

    await serve({ data: host.data, port: Number(location.port) });
    window.dispatchEvent(new Event('online'));
    await page.nth('status', 2);
    expect(await flip()).toBeNull();
    expect(page.all('status')).toEqual(['online', 'offline', 'online']);
    expect(page.all('error')).toEqual(['offline']);
    expect(page.all('view').map(({ revision }) => revision)).toEqual([0, 1]);
  });

  it('gives up on a silent socket and tries again, under the path of the page', async () => {
    const sockets = new WebSocketServer({ server: await stranger() });
    const id = newId();
    const page = visit(id);
    const [socket, { url }] = await once(sockets, 'connection');
    expect(url).toBe(`/games/rooms/${id}`);
    await once(socket, 'message');
    document.dispatchEvent(new Event('visibilitychange'));
    await Promise.all([once(sockets, 'connection'), page.clock.advance(6000)]);
    expect(page.all('status')).toEqual(['offline']);
  });

  it('stops for good at a room that does not exist', async () => {
    for (const id of [newId(), '../x']) {
      const page = visit(id);
      expect(await page.nth('error')).toBe('no-room');
      expect(page.all('status')).toEqual(['closed']);
      expect(page.clock.timers).toHaveSize(0);
    }
  });

  it('tells a server that is down from one that has no rooms', async () => {
    await host.close();
    expect(await makeRoom({ local }, newDeal(), {})).toEqual({ cause: 'unreachable' });
    await stranger((_, response) => response.writeHead(502).end('Bad Gateway'));
    expect(await makeRoom({ local }, newDeal(), {})).toEqual({ cause: 'unreachable' });
  });

  it('says so when the page has no Flipside server', async () => {
    await stranger((_, response) => response.end('<!doctype html>'));
    expect(await makeRoom({ local }, newDeal(), {})).toEqual({ cause: 'no-server' });
    expect(await visit(newId()).nth('error')).toBe('no-server');
    setGlobals({ location: new URL('file:///games/index.html') });
    expect(await makeRoom({ local }, newDeal(), {})).toEqual({ cause: 'from-disk' });
    expect(await visit(newId()).nth('error')).toBe('from-disk');
  });
});
