import * as v from 'valibot';
import type { Clock } from '../common/clock.ts';
import { isFailure, type Failure } from '../common/failure.ts';
import { Ask, decode, encode, FromServer, refusalIn, type ServerRefusal } from './protocol.ts';

const QUIET = 10_000; // ms of silence before the server is asked for a sign of life
const PATIENCE = 5000; // ms for it to give one
const BACKOFF = { first: 250, most: 5000 };

export type News = Exclude<FromServer, { type: 'reply' }>;
type Answer = ServerRefusal | Failure<'offline'> | null;
export type Asker = (ask: Ask) => Promise<Answer>;

export interface SocketEvents {
  opened: () => void;
  dropped: () => void;
  heard: (news: News) => void;
  garbled: (refusal: ServerRefusal) => void;
}

/** Keeps a socket open until the signal aborts. An ask that is cut off is never sent again. */
export function keepSocket(url: URL, on: SocketEvents, clock: Clock, signal: AbortSignal): Asker {
  let socket: WebSocket | undefined;
  let cancelTimer: (() => void) | undefined;
  let failures = 0;
  let lastId = 0;
  const waiting = new Map<number | null, (error: Answer) => void>();

  /** One thing is due at a time: a retry, a probe, or giving up on the socket. */
  function next(ms: number, act: () => void) {
    cancelTimer?.();
    if (!signal.aborted) cancelTimer = clock.after(ms, act);
  }

  function connect() {
    socket = new WebSocket(url.href.replace(/^http/, 'ws'));
    socket.onopen = on.opened;
    socket.onmessage = ({ data }) => receive(data);
    socket.onclose = socket.onerror = reconnect;
    next(QUIET, reconnect);
  }

  function receive(data: unknown) {
    next(QUIET, probe);
    const message = decode(FromServer, data);
    if (isFailure(message)) on.garbled(message);
    else if (message.type === 'reply') {
      waiting.get(message.id)?.(refusalIn(message));
      waiting.delete(message.id);
    } else {
      failures = 0;
      on.heard(message);
    }
  }

  /** A socket that died in the device's sleep still looks open, so only an answer counts. */
  function probe() {
    void ask({ type: 'ping' });
    next(PATIENCE, reconnect);
  }

  function hangUp() {
    cancelTimer?.();
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = socket.onerror = () => undefined;
    socket.close();
    socket = undefined;
    for (const answer of waiting.values()) answer({ cause: 'offline' });
    waiting.clear();
  }

  function reconnect() {
    hangUp();
    // Chance keeps a whole class from returning to a restarted server in the same instant.
    const wait = Math.min(BACKOFF.most, BACKOFF.first * 2 ** failures++);
    next(wait * (1 - Math.random() / 2), connect);
    on.dropped();
  }

  const ask: Asker = (ask) =>
    new Promise((resolve) => {
      if (!v.is(Ask, ask)) resolve({ cause: 'bad-message' });
      else if (socket?.readyState === WebSocket.OPEN) {
        waiting.set(++lastId, resolve);
        socket.send(encode({ id: lastId, ask }));
      } else resolve({ cause: 'offline' });
    });

  const wake = () => (socket ? probe() : connect());
  window.addEventListener('online', wake, { signal });
  document.addEventListener('visibilitychange', wake, { signal });
  signal.addEventListener('abort', hangUp);
  if (!signal.aborted) connect();
  return ask;
}
