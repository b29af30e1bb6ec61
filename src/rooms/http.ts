import * as v from 'valibot';
import { isFailure, type Failure } from '../common/failure.ts';
import { mediaKey } from '../decks/media-key.ts';
import { Media, type MediaSet } from '../decks/media.ts';
import { mediaOfCards } from '../game/face.ts';
import { decode, encode, refusalIn, Reply, type Deal, type ServerRefusal } from './protocol.ts';

// What is too large for the socket: deals, pictures and sounds.

type Outcome = ServerRefusal | Failure<'no-server'> | null;

/** Relative to the page, so that a proxy can serve the site under any path. */
export const roomUrl = (path: string): URL => new URL(`rooms/${path}`, location.href);

async function put(token: string, path: string, type: string, body: BodyInit): Promise<Outcome> {
  try {
    const headers = { 'content-type': type, 'flipside-token': token };
    const response = await fetch(roomUrl(path), { method: 'PUT', headers, body });
    const reply = decode(Reply, await response.text());
    if (!isFailure(reply)) return refusalIn(reply);
    if (reply.cause === 'wrong-protocol') return reply;
    // Something else answered: a static host, or a proxy with a size limit of its own.
    return response.status === 413 ? { cause: 'too-large' } : { cause: 'no-server' };
  } catch {
    return { cause: 'no-server' };
  }
}

export const putDeal = (token: string, room: string, deal: Deal): Promise<Outcome> =>
  put(token, room, 'application/json', encode(deal));

/** Uploads the media that the deal's cards use, and no other. */
export async function putMedia(
  token: string,
  room: string,
  { draw }: Deal,
  media: MediaSet,
): Promise<Outcome> {
  for (const key of mediaOfCards(draw.cards)) {
    const item = media[key];
    const error = item && (await put(token, `${room}/media/${key}`, item.type, item.bytes));
    if (error) return error;
  }
  return null;
}

/** The bytes are checked against the key, because the device may store them under it for good. */
export async function getMedia(room: string, key: string) {
  try {
    const response = await fetch(roomUrl(`${room}/media/${key}`));
    const media = {
      type: response.headers.get('content-type'),
      bytes: await response.arrayBuffer(),
    };
    return v.is(Media, media) && mediaKey(media.bytes) === key ? media : undefined;
  } catch {
    return undefined;
  }
}
