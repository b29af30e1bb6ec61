import { buildSync } from 'esbuild';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocket } from 'ws';
import { newId } from '../../src/common/id.ts';
import { at, range } from '../../src/common/list.ts';
import { player } from '../../src/game/plan.ts';
import { START } from '../../src/game/start.ts';
import type { View } from '../../src/game/view.ts';
import { encode, type Ask } from '../../src/rooms/protocol.ts';

const ROOMS = 1000;
const DEVICES = 4;
const PAIRS = 12;
const SECONDS = { warmUp: 2, rooms: 14, echo: 6 };
const COMMAND = 'node_modules/.cache/flipside/bin/flipside.mjs';

/** A miss is over before the next second's flip. */
const DEAL = encode({
  area: { width: 1200, height: 800 },
  draw: {
    deck: START.deck,
    rules: { ...START.rules, pace: 500 },
    first: 0,
    players: range(DEVICES).map((seat) => player(seat ? 'guest' : 'person', `Player ${seat}`)),
    cards: range(2 * PAIRS).map((card) => {
      const [group, side] = [card >> 1, card & 1];
      const face = { picture: `animals/${group}.svg`, alt: `Animal ${group}` };
      return { face, group, side, pair: String(group) };
    }),
  },
});

/** The floor: bare `ws`, which answers each message with one fixed view to the sender's room. */
const ECHO = `
  import { WebSocketServer } from 'ws';
  const rooms = {};
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 }, () =>
    console.log('http://127.0.0.1:' + server.address().port + '/'));
  server.on('connection', (socket, { url }) => {
    (rooms[url] ??= []).push(socket);
    socket.on('message', () => rooms[url].forEach((device) => device.send(process.argv[1])));
  });`;

/** Four devices, which note how long each flip takes to reach each of them. */
async function openRoom(url: string, deals: boolean) {
  const address = `${url}rooms/${newId()}`;
  const tokens = range(DEVICES).map(newId);
  const headers = { 'flipside-token': at(tokens, 0) };
  if (deals) await (await fetch(address, { method: 'PUT', headers, body: DEAL })).text();

  const sockets: WebSocket[] = [];
  const sentAt = new Map<WebSocket, number>();
  const delays: number[] = [];
  let latest: Buffer = Buffer.alloc(0);
  const send = (seat: number, ask: Ask) => at(sockets, seat).send(encode({ id: 0, ask }));
  for (const [seat, token] of tokens.entries()) {
    const socket = new WebSocket(address).on('message', (data: Buffer) => {
      if (!data.includes('"type":"view"')) return;
      const sent = sentAt.get(socket);
      if (sent !== undefined) delays.push(performance.now() - sent);
      sentAt.delete(socket);
      latest = data;
    });
    await once(socket, 'open');
    sockets.push(socket);
    send(seat, { type: 'enter', token, sit: true });
    await once(socket, 'message');
  }

  function flip() {
    const { view } = JSON.parse(latest.toString()) as { view: View };
    const down = range(view.cards.length).filter((card) => view.cards[card]?.state === 'down');
    const card = at(down, Math.floor(Math.random() * down.length));
    // A flip that is still unanswered keeps its time, so a slow server cannot hide it.
    for (const socket of sockets) sentAt.set(socket, sentAt.get(socket) ?? performance.now());
    send(view.turn, { type: 'move', seat: view.turn, move: { type: 'flip', card } });
  }

  async function play(seconds: number) {
    const start = performance.now() + Math.random() * 1000;
    for (const second of range(SECONDS.warmUp + seconds)) {
      await sleep(start + second * 1000 - performance.now());
      if (second === SECONDS.warmUp) delays.length = 0;
      flip();
    }
    await sleep(1000);
    return [...delays, ...range(seconds * DEVICES - delays.length).map(() => Infinity)];
  }

  return { play, lastView: () => latest.toString() };
}

async function measure(args: string[], seconds: number, deals: boolean) {
  const server = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'inherit'] });
  try {
    const [greeting] = (await once(server.stdout, 'data')) as [Buffer];
    const url = /http:\S+/.exec(greeting.toString())?.[0] ?? '';
    const rooms = [];
    while (rooms.length < ROOMS) {
      rooms.push(...(await Promise.all(range(50).map(() => openRoom(url, deals)))));
    }
    const delays = (await Promise.all(rooms.map((room) => room.play(seconds)))).flat();
    delays.sort((one, other) => one - other);
    const kilobytes = execFileSync('ps', ['-o', 'rss=', '-p', String(server.pid)]).toString();
    return {
      median: at(delays, Math.floor(delays.length * 0.5)),
      p99: at(delays, Math.floor(delays.length * 0.99)),
      megabytes: Number(kilobytes) / 1024,
      view: at(rooms, 0).lastView(),
    };
  } finally {
    server.kill();
    await once(server, 'exit');
  }
}

export default async function (): Promise<void> {
  buildSync({
    entryPoints: ['src/host/main.ts'],
    outfile: COMMAND,
    external: ['ws', 'sirv', 'open'],
    bundle: true,
    platform: 'node',
    format: 'esm',
  });
  const data = mkdtempSync(join(tmpdir(), 'flipside-'));
  const flags = ['--no-open', '--port', '0', '--data', data];
  const rooms = await measure([COMMAND, ...flags], SECONDS.rooms, true).finally(() =>
    rmSync(data, { recursive: true }),
  );
  const echo = await measure(['--input-type=module', '-e', ECHO, rooms.view], SECONDS.echo, false);

  const figures = ({ median, p99, megabytes }: typeof rooms) =>
    `median ${median.toFixed(1)} ms, 99th percentile ${p99.toFixed(1)} ms, ${megabytes.toFixed()} MB`;
  console.log(`Event to view: ${ROOMS} rooms of ${DEVICES} devices, one flip a second each`);
  console.log(`  Flipside  ${figures(rooms)} (targets: 20 ms, 300 MB)`);
  console.log(`  Bare ws   ${figures(echo)}`);
  console.log(`  Ratio     ${(rooms.p99 / echo.p99).toFixed(1)}× at the 99th percentile`);
}
