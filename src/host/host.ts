import { once } from 'node:events';
import { mkdirSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';
import { WebSocketServer } from 'ws';
import { systemClock, type Clock } from '../common/clock.ts';
import type { ServerRefusal } from '../rooms/protocol.ts';
import { roomApi, targetOf } from './api.ts';
import { serveSocket } from './connection.ts';
import { flushToDisk, type Flush } from './disk.ts';
import { headersFor, isTrusted } from './guard.ts';
import { openLedger, type Ledger } from './ledger.ts';
import { LIMITS, type Limits } from './limits.ts';
import type { HostedRoom } from './room.ts';
import { openRooms } from './rooms.ts';

export interface HostOptions {
  site: string; // the folder to serve
  data: string; // the folder in which rooms are kept
  port: number; // 0 takes any that is free
  bind?: string;
  lan?: string; // this machine's IP address on the local network
  proxy?: URL; // the site's public address behind a proxy
  framers?: string[]; // the origins that may show the site in a frame
  limits?: Partial<Limits>;
  clock?: Clock;
  flush?: Flush;
}

export interface Host {
  url: string; // for this machine
  address: string | null; // for other devices
  close: () => Promise<void>;
}

/** Serves the site and its rooms on one port. */
export async function startHost(options: HostOptions): Promise<Host> {
  const { site, data, bind = '127.0.0.1', lan, proxy } = options;
  const { clock = systemClock, flush = flushToDisk } = options;
  const limits = { ...LIMITS, ...options.limits };

  // The port comes first, so that a second server never touches the rooms of a running one.
  const server = createServer();
  server.maxConnections = 2 * limits.devices;
  await once(server.listen(options.port, bind), 'listening');
  const { port } = server.address() as AddressInfo;
  const address = proxy?.href ?? (lan ? `http://${lan}:${port}/` : null);

  let ledger: Ledger;
  try {
    mkdirSync(data, { recursive: true, mode: 0o700 });
    ledger = openLedger(data, flush, limits.ledger);
  } catch (cause) {
    server.close();
    const reason = (cause as NodeJS.ErrnoException).code ?? String(cause);
    const advice = 'Choose another folder with --data.';
    throw new Error(`Cannot write to ${data} (${reason}). ${advice}`, { cause });
  }

  const parts = { clock, limits, address, flush, ledger };
  const rooms = openRooms(data, parts);
  const headers = headersFor(options.framers ?? []);
  const serveRoom = roomApi(rooms, limits);
  // `dev` looks files up afresh, so the site can be updated under a running server.
  const serveFile = sirv(site, { dev: true, etag: true, gzip: true });
  const sockets = new WebSocketServer({ noServer: true, maxPayload: limits.message });

  server.on('request', (request, response) => {
    const target = targetOf(request);
    response.setHeaders(headers);
    delete request.headers.range; // sirv throws on a backward range, and no file needs ranges
    if (!isTrusted(request, proxy)) response.writeHead(403).end('Unknown host or origin.\n');
    else if (target) void serveRoom(request, response, target);
    else if (request.method === 'GET' || request.method === 'HEAD') serveFile(request, response);
    else response.writeHead(405, { allow: 'GET, HEAD' }).end();
  });

  server.on('upgrade', (request, stream, head) => {
    const target = targetOf(request);
    if (!target || !isTrusted(request, proxy)) {
      stream.on('error', () => stream.destroy());
      stream.end('HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n', () => stream.destroy());
      return;
    }
    const find = (): HostedRoom | ServerRefusal =>
      sockets.clients.size > limits.devices
        ? { cause: 'server-full' }
        : (rooms.get(target.id) ?? { cause: 'no-room' });
    sockets.handleUpgrade(request, stream, head, (socket) => serveSocket(socket, find, parts));
  });

  return {
    url: `http://127.0.0.1:${port}/`,
    address,
    async close() {
      rooms.close();
      for (const socket of sockets.clients) socket.terminate();
      server.close().closeAllConnections();
      await Promise.all([once(server, 'close'), ledger.close()]);
    },
  };
}
