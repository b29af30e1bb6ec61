import * as v from 'valibot';
import { isFailure } from '../common/failure.ts';
import { moveKey } from '../game/replay.ts';
import type { State } from '../game/state.ts';
import {
  CARRIER_VERSION,
  CarrierVersion,
  type Documents,
} from '../storage/documents/collection.ts';
import { DECK } from '../storage/documents/deck.ts';
import { readDocument } from '../storage/documents/document.ts';
import { GAME } from '../storage/documents/game.ts';
import { deflateJson, inflateJson } from './deflate.ts';
import type { FileFailure } from './failure.ts';

// Games and decks without media, compressed enough for a link or a few QR codes.

/** Deflate grows at most a thousandfold, so this also bounds what the bytes expand to. */
export const MAX_SHARE_BYTES = 40_000;

/** A log as three columns, which deflate to half of what its entries would. */
const packLog = ({ log }: State) => ({
  moves: log.map((entry) => (entry.type === 'rename' ? { name: entry.name } : moveKey(entry))),
  seats: log.map(({ seat }) => seat),
  waits: log.map(({ at }, index) => at - (log[index - 1]?.at ?? 0)),
});

function unpackMove(move: unknown): object {
  if (typeof move === 'number') return { type: 'flip', card: move };
  if (typeof move === 'boolean') return { type: 'settle', end: move };
  return typeof move === 'object' ? { ...move, type: 'rename' } : { type: move };
}

const PackedLog = v.pipe(
  v.object({ moves: v.array(v.unknown()), seats: v.array(v.number()), waits: v.array(v.number()) }),
  v.transform(({ moves, seats, waits }) => {
    let at = 0;
    return moves.map((move, index) => ({
      ...unpackMove(move),
      seat: seats[index],
      at: (at += waits[index] ?? NaN),
    }));
  }),
);

const Packed = v.object({
  version: CarrierVersion,
  games: v.array(
    v.pipe(
      v.looseObject({ log: PackedLog }),
      v.transform((game): unknown => game),
      GAME.schema,
    ),
  ),
  decks: v.array(DECK.schema),
});

export function compressShare({ games, decks }: Documents): Promise<Uint8Array<ArrayBuffer>> {
  const packed = games.map((game) => ({ ...game, log: packLog(game) }));
  return deflateJson({ version: CARRIER_VERSION, games: packed, decks });
}

export async function expandShare(
  bytes: Uint8Array<ArrayBuffer>,
): Promise<Documents | FileFailure> {
  if (bytes.length > MAX_SHARE_BYTES) return { cause: 'not-a-deck' };
  const json = await inflateJson(bytes);
  if (!v.is(v.object({ version: v.number() }), json)) return { cause: 'cut-off' };
  const read = readDocument(Packed, json);
  return isFailure(read) ? read : { games: read.games, decks: read.decks };
}
