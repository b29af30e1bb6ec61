import type { IncomingMessage, ServerResponse } from 'node:http';
import * as v from 'valibot';
import { isFailure } from '../common/failure.ts';
import { keysOf } from '../game/face.ts';
import type { State } from '../game/state.ts';
import {
  Deal,
  decode,
  encode,
  replyOf,
  Secret,
  type MediaList,
  type ServerRefusal,
} from '../rooms/protocol.ts';
import type { Limits } from './limits.ts';
import type { MediaFile } from './media.ts';
import type { Verdict } from './room.ts';
import type { HostedRooms } from './rooms.ts';

const PATH = /^\/rooms\/(?<id>[0-9a-f]{32})(?<media>\/media(?:\/(?<key>[0-9a-f]{64}))?)?$/;

const STATUS: Partial<Record<ServerRefusal['cause'], number>> = {
  'not-maker': 403,
  'no-room': 404,
  'no-media': 404,
  'not-now': 409,
  'too-large': 413,
  'server-error': 500,
  'server-full': 503,
};

export interface Target {
  id: string;
  media?: string; // the rest of the path, if it leads to media
  key?: string;
}

/** The room, and perhaps the media in it, that a request is for. */
export function targetOf({ url = '' }: IncomingMessage): Target | undefined {
  const { id, media, key } = PATH.exec(url)?.groups ?? {};
  return id ? { id, media, key } : undefined;
}

/** The part of the protocol that is too large for the socket: deals, pictures and sounds. */
export function roomApi(rooms: HostedRooms, limits: Limits) {
  async function putDeal(request: IncomingMessage, id: string, token: string): Promise<Verdict> {
    const body = await bodyOf(request, limits.deal);
    if (!body) return { cause: 'too-large' };
    const deal = decode(Deal, body.toString());
    return isFailure(deal) ? deal : rooms.deal(id, token, deal);
  }

  async function putMedia(
    request: IncomingMessage,
    id: string,
    key: string,
    token: string,
  ): Promise<Verdict> {
    const room = rooms.get(id);
    if (!room) return { cause: 'no-room' };
    if (!room.mayLead(token)) return { cause: 'not-maker' };
    let refusal: Verdict = { cause: 'too-large' };
    try {
      const [type, body] = [
        request.headers['content-type'],
        await bodyOf(request, limits.mediaFile),
      ];
      if (body) refusal = await room.media.put(key, type, body, rooms.spareBytes());
      return refusal;
    } finally {
      if (refusal) rooms.abandonDeal(id); // also if the upload broke off
    }
  }

  async function outcomeOf(
    request: IncomingMessage,
    { id, media, key }: Target,
  ): Promise<MediaFile | MediaList | Verdict> {
    const token = request.headers['flipside-token'];
    if (request.method === 'GET' && media) {
      const room = rooms.get(id);
      if (key) return (await room?.media.get(key)) ?? { cause: 'no-media' };
      return room ? mediaListOf(room.seating().state) : { cause: 'no-room' };
    }
    if (request.method !== 'PUT' || !v.is(Secret, token)) return { cause: 'bad-message' };
    return key ? putMedia(request, id, key, token) : putDeal(request, id, token);
  }

  return async (request: IncomingMessage, response: ServerResponse, target: Target) => {
    const outcome = await outcomeOf(request, target).catch((error: unknown): ServerRefusal => {
      if (!request.errored) console.error(error); // an upload that broke off is no news
      return { cause: 'server-error' };
    });
    response.setHeader('cache-control', 'no-store'); // a watcher's browser must keep no photo
    if (outcome && 'bytes' in outcome) {
      const policy = "default-src 'none'; sandbox";
      response.writeHead(200, { 'content-type': outcome.type, 'content-security-policy': policy });
      response.end(outcome.bytes);
    } else {
      const status = isFailure(outcome) ? (STATUS[outcome.cause] ?? 400) : 200;
      response.writeHead(status, { 'content-type': 'application/json' });
      response.end(encode(outcome && 'keys' in outcome ? outcome : replyOf(null, outcome)));
    }
  };
}

const mediaListOf = ({ cards }: State): MediaList => ({
  keys: keysOf(cards.map(({ face }) => face)),
});

/** Null if too large. The excess is read and dropped, or a browser would not hear the refusal. */
async function bodyOf(request: AsyncIterable<Buffer>, limit: number): Promise<Buffer | null> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request) {
    size += chunk.length;
    if (size <= limit) chunks.push(chunk);
  }
  return size <= limit ? Buffer.concat(chunks) : null;
}
