import * as v from 'valibot';
import { isFailure, type Failure } from '../common/failure.ts';
import { mediaKey } from '../decks/media-key.ts';
import { Media, type MediaSet } from '../decks/media.ts';
import { mediaOfCards } from '../game/face.ts';
import {
  decode,
  encode,
  MediaList,
  refusalIn,
  Reply,
  type Deal,
  type ServerRefusal,
} from './protocol.ts';

// What is too large for the socket: deals, pictures and sounds.

/** `no-server`: something else answers at this address. `unreachable`: nothing does. */
export type HttpFailure = ServerRefusal | Failure<'no-server' | 'unreachable'>;

/** What a proxy means by a status of its own. Any other comes from a host that has no rooms. */
const FROM_PROXY: Record<number, HttpFailure['cause']> = {
  413: 'too-large',
  502: 'unreachable',
  503: 'unreachable',
  504: 'unreachable',
};

const Answer = v.union([Reply, MediaList]);

/** Relative to the page, so that a proxy can serve the site under any path. */
export const roomUrl = (path: string): URL => new URL(`rooms/${path}`, location.href);

async function request(path: string, options: RequestInit) {
  try {
    const response = await fetch(roomUrl(path), options);
    const answer = decode(Answer, await response.text());
    if (!isFailure(answer)) return 'keys' in answer ? answer : refusalIn(answer);
    if (answer.cause === 'wrong-protocol') return answer;
    return { cause: FROM_PROXY[response.status] ?? 'no-server' } satisfies HttpFailure;
  } catch {
    return { cause: 'unreachable' } satisfies HttpFailure;
  }
}

async function put(token: string, path: string, type: string, body: BodyInit) {
  const headers = { 'content-type': type, 'flipside-token': token };
  const answer = await request(path, { method: 'PUT', headers, body });
  return isFailure(answer) ? answer : null;
}

export const putDeal = (token: string, room: string, deal: Deal): Promise<HttpFailure | null> =>
  put(token, room, 'application/json', encode(deal));

/** Uploads the media that the deal's cards use, and no other. */
export async function uploadMedia(
  token: string,
  room: string,
  { draw }: Deal,
  media: MediaSet,
): Promise<HttpFailure | null> {
  for (const key of mediaOfCards(draw.cards)) {
    const item = media[key];
    const error = item && (await put(token, `${room}/media/${key}`, item.type, item.bytes));
    if (error) return error;
  }
  return null;
}

export const listMedia = async (
  room: string,
  signal?: AbortSignal,
): Promise<MediaList | HttpFailure> =>
  (await request(`${room}/media`, { signal })) ?? { cause: 'bad-message' };

/** The bytes are checked against the key, because the device may store them under it for good. */
export async function getMedia(room: string, key: string, signal: AbortSignal) {
  try {
    const response = await fetch(roomUrl(`${room}/media/${key}`), { signal });
    const media = {
      type: response.headers.get('content-type'),
      bytes: await response.arrayBuffer(),
    };
    return v.is(Media, media) && mediaKey(media.bytes) === key ? media : undefined;
  } catch {
    return undefined;
  }
}
