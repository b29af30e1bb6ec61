import { EventEmitter, once } from 'node:events';
import { readdirSync } from 'node:fs';
import { WebSocket } from 'ws';
import { isFailure } from '../../src/common/failure.ts';
import { mediaKey } from '../../src/decks/media-key.ts';
import { init } from '../../src/game/init.ts';
import { startHost } from '../../src/host/host.ts';
import { newId } from '../../src/common/id.ts';
import { decode, encode, FromServer } from '../../src/rooms/protocol.ts';
import { manualClock } from '../support/clock.js';
import { newGame } from '../support/games.js';
import { tempFolder } from '../support/host.js';

/** A deal with a known seed. The options are those of `newGame`. */
export function newDeal(options) {
  const game = newGame({ kinds: ['person', 'guest'], ...options });
  const { deck, rules, first, cards, seats } = game;
  return {
    draw: { deck, rules, first, cards, players: seats },
    area: { width: 1200, height: 800 },
    seed: 'known',
  };
}

/** The cards as the server lays them out. */
export const layoutOf = ({ draw, area, seed }) =>
  init({ ...draw, area, seed, id: 'layout', now: 0 });

export function newPicture(text) {
  const bytes = new TextEncoder().encode(text).buffer;
  return { key: mediaKey(bytes), type: 'image/png', bytes };
}

/** Gives a function that starts servers in this process, each on a clock of its own. */
export function useHosts() {
  const hosts = [];
  afterEach(() => Promise.all(hosts.splice(0).map((host) => host.close())));
  return async (options) => {
    const all = {
      site: tempFolder(),
      data: tempFolder(),
      port: 0,
      clock: manualClock(),
      flush: () => Promise.resolve(), // a clock that is moved by hand cannot wait for a disk
      ...options,
    };
    hosts.push(await startHost(all));
    return { ...all, ...hosts.at(-1) };
  };
}

/** The ids of the rooms in a server's folder. */
export const storedRooms = ({ data }) =>
  readdirSync(data).filter((name) => !name.startsWith('ledger'));

/** A list of what has happened, with a way to wait for more. */
export function diary() {
  const entries = [];
  const events = new EventEmitter();
  return {
    entries,
    add: (entry) => events.emit('entry', entries.push(entry)),
    async until(test) {
      while (!test()) await once(events, 'entry');
      return test();
    },
  };
}

/** A room's place on a server, whether or not the room exists. */
export function roomAt({ url }, id = newId()) {
  const maker = newId();
  const address = `${url}rooms/${id}`;
  async function put(path, body, token = maker, type = 'application/json') {
    const headers = { 'flipside-token': token, 'content-type': type };
    return (await (await fetch(address + path, { method: 'PUT', headers, body })).json()).error;
  }
  return {
    id,
    maker,
    address,
    put,
    deal: (deal, token) => put('', encode(deal), token),
    upload: ({ key, type, bytes }, token) => put(`/media/${key}`, bytes, token, type),
    download: (key) => fetch(`${address}/media/${key}`),
    connect: (options) => connect(address, options),
    async enter(token = newId(), options = {}) {
      const device = await connect(address, options);
      const error = await device.ask({ type: 'enter', token, sit: options.sit ?? true });
      return { ...device, token, error };
    },
  };
}

/** A room with its maker in it, and as many guests as asked for. */
export async function gather(host, { guests = 1, seed = 'known', ...options } = {}) {
  const room = roomAt(host);
  const deal = { ...newDeal(options), seed };
  expect(await room.deal(deal)).toBeNull();
  const devices = [await room.enter(room.maker)];
  while (devices.length <= guests) devices.push(await room.enter());
  const [maker, guest] = devices;
  return { room, deal, devices, maker, guest, layout: seed && layoutOf(deal) };
}

/** A bare client. All that it hears must fit the protocol's schema. */
async function connect(address, options) {
  const socket = new WebSocket(address, options);
  const { entries: heard, add, until } = diary();
  const texts = [];
  const closed = new Promise((resolve) => socket.on('close', resolve));
  let lastId = 0;
  socket.on('message', (data) => {
    const message = decode(FromServer, data.toString());
    if (isFailure(message)) fail(`${message.cause}: ${data}`);
    texts.push(data.toString());
    add(message);
  });
  await once(socket, 'open');
  socket.on('error', () => undefined);

  const latest = (type) => heard.findLast((message) => message.type === type);
  async function ask(wish) {
    const id = ++lastId;
    socket.send(encode({ id, ask: wish }));
    return (await until(() => heard.find((message) => message.id === id))).error;
  }
  /** The server answers in order, so after a ping the device is up to date. */
  const current = (type, field) => ask({ type: 'ping' }).then(() => latest(type)?.[field]);
  const move = (seat, made) => ask({ type: 'move', seat, move: made });
  return {
    ...{ socket, texts, closed, until, latest, ask, move },
    flip: (seat, card) => move(seat, { type: 'flip', card }),
    view: () => current('view', 'view'),
    lobby: () => current('lobby', 'lobby'),
    finished: () => current('finished', 'state'),
    seats: async (field) => (await current('lobby', 'lobby')).seats.map((seat) => seat[field]),
    seesAbsent: (seat) => until(() => !latest('lobby').lobby.seats[seat].present),
  };
}

/** The first seat wins every pair. `flip` takes a card, and `rest` sees out a pause. */
export async function clearBoard({ cards }, flip, rest) {
  for (const group of new Set(cards.map((card) => card.group))) {
    for (const [place, card] of cards.entries()) if (card.group === group) await flip(place);
    await rest();
  }
}
