import type { IncomingMessage, ServerResponse } from 'node:http';
import * as v from 'valibot';
import { isFailure } from '../common/failure.ts';
import { Deal, decode, encode, replyOf, Secret, type ServerRefusal } from '../rooms/protocol.ts';
import type { Limits } from './limits.ts';
import type { MediaFile } from './media.ts';
import type { HostedRooms } from './rooms.ts';

const PATH = /^\/rooms\/(?<id>[0-9a-f]{32})(?:\/media\/(?<key>[0-9a-f]{64}))?$/;

const STATUS: Partial<Record<ServerRefusal['cause'], number>> = {
  'not-maker': 403,
  'no-room': 404,
  'no-media': 404,
  'not-now': 409,
  'too-large': 413,
  'server-error': 500,
  'server-full': 503,
};

type Answer = Promise<ServerRefusal | null>;

export interface Target {
  id: string;
  key?: string;
}

/** The room, and perhaps the media in it, that a request is for. */
export function targetOf({ url = '' }: IncomingMessage): Target | undefined {
  const { id, key } = PATH.exec(url)?.groups ?? {};
  return id ? { id, key } : undefined;
}

/** The part of the protocol that is too large for the socket: deals, pictures and sounds. */
export function roomApi(rooms: HostedRooms, limits: Limits) {
  async function putDeal(request: IncomingMessage, id: string, token: string): Answer {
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
  ): Answer {
    const room = rooms.get(id);
    if (!room) return { cause: 'no-room' };
    if (token !== room.seating().maker) return { cause: 'not-maker' };
    const body = await bodyOf(request, limits.mediaFile);
    if (!body) return { cause: 'too-large' };
    return room.media.put(key, request.headers['content-type'], body, rooms.spareBytes());
  }

  async function outcomeOf(
    request: IncomingMessage,
    { id, key }: Target,
  ): Promise<MediaFile | ServerRefusal | null> {
    const token = request.headers['flipside-token'];
    if (request.method === 'GET' && key) {
      return (await rooms.get(id)?.media.get(key)) ?? { cause: 'no-media' };
    }
    if (request.method !== 'PUT' || !v.is(Secret, token)) return { cause: 'bad-message' };
    return key ? putMedia(request, id, key, token) : putDeal(request, id, token);
  }

  return async (request: IncomingMessage, response: ServerResponse, target: Target) => {
    const outcome = await outcomeOf(request, target).catch((error: unknown): ServerRefusal => {
      if (!request.errored) console.error(error); // an upload that broke off is no news
      return { cause: 'server-error' };
    });
    if (outcome === null || isFailure(outcome)) {
      const status = outcome ? (STATUS[outcome.cause] ?? 400) : 200;
      response.writeHead(status, {
        'content-type': 'application/json',
        'cache-control': 'no-store',
      });
      response.end(encode(replyOf(null, outcome)));
    } else {
      response.writeHead(200, {
        'content-type': outcome.type,
        'cache-control': 'private, max-age=86400, immutable',
        'content-security-policy': "default-src 'none'; sandbox",
      });
      response.end(outcome.bytes);
    }
  };
}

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
