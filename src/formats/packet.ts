import * as v from 'valibot';
import { OwnDeck, type Deck } from '../decks/deck.ts';
import { gist, SoundState } from '../game/replay.ts';
import { FORMAT_VERSION, type State } from '../game/state.ts';
import type { Fault } from './fault.ts';

/** Games and decks without media, packed small enough for a link or a few QR codes. */
export interface Packet {
  games: State[];
  decks: Deck[];
}

/** Deflate grows at most a thousandfold, so this also bounds what a packet unpacks to. */
export const MAX_PACKET_BYTES = 40_000;

/** A log as three columns, which deflate to half of what its entries would. */
const packLog = ({ log }: State) => ({
  moves: log.map(gist),
  seats: log.map(({ seat }) => seat),
  waits: log.map(({ at }, index) => at - (log[index - 1]?.at ?? 0)),
});

const PackedLog = v.pipe(
  v.object({ moves: v.array(v.unknown()), seats: v.array(v.number()), waits: v.array(v.number()) }),
  v.transform(({ moves, seats, waits }) => {
    let at = 0;
    return moves.map((move, index) => ({
      ...(typeof move === 'number'
        ? { type: 'flip', card: move }
        : typeof move === 'boolean'
          ? { type: 'settle', end: move }
          : { type: move }),
      seat: seats[index],
      at: (at += waits[index] ?? NaN),
    }));
  }),
);

const Packed = v.object({
  games: v.array(
    v.pipe(
      v.looseObject({ log: PackedLog }),
      v.transform((game): unknown => game),
      SoundState,
    ),
  ),
  decks: v.array(OwnDeck),
});

const through = (content: BlobPart, stream: CompressionStream | DecompressionStream) =>
  new Response(new Blob([content]).stream().pipeThrough(stream));

export async function pack({ games, decks }: Packet): Promise<Uint8Array<ArrayBuffer>> {
  const packed = games.map((game) => ({ ...game, log: packLog(game) }));
  const json = JSON.stringify({ version: FORMAT_VERSION, games: packed, decks });
  return new Uint8Array(await through(json, new CompressionStream('deflate')).arrayBuffer());
}

/** The zlib format ends in a checksum, so bytes that were cut off or changed never get through. */
export async function unpack(bytes: Uint8Array<ArrayBuffer>): Promise<Packet | Fault> {
  if (bytes.length > MAX_PACKET_BYTES) return { cause: 'not-a-deck' };
  const json: unknown = await through(bytes, new DecompressionStream('deflate'))
    .json()
    .catch(() => null);
  if (!v.is(v.object({ version: v.number() }), json)) return { cause: 'cut-off' };
  if (json.version > FORMAT_VERSION) return { cause: 'newer-version' };
  const result = v.safeParse(Packed, json);
  return result.success ? result.output : { cause: 'damaged' };
}

/** Bytes as base64url, which survives in a link. */
export const toLinkText = (bytes: Uint8Array): string =>
  btoa(String.fromCharCode(...bytes))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');

/** Text that is not base64url gives no bytes. */
export function fromLinkText(text: string): Uint8Array<ArrayBuffer> {
  const isWhole = /^[\w-]*$/.test(text) && text.length % 4 !== 1;
  const binary = isWhole ? atob(text.replaceAll('-', '+').replaceAll('_', '/')) : '';
  return Uint8Array.from(binary, (character) => character.charCodeAt(0));
}
