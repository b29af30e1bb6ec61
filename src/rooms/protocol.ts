import * as v from 'valibot';
import type { Failure } from '../common/failure.ts';
import { Count, Id, Label } from '../common/schemas.ts';
import { Face } from '../game/face.ts';
import { Move } from '../game/move.ts';
import { Player } from '../game/player.ts';
import { Rules } from '../game/rules.ts';
import { MAX_SEATS, State } from '../game/state.ts';
import { REFUSALS } from '../game/transition.ts';
import { View } from '../game/view.ts';
import { GAME } from '../storage/documents/game.ts';

// Everything that a page and a room server say to each other. See docs/rooms.md.

const PROTOCOL = 2;

/** 128 random bits: a room's id, or the token by which rooms know a device. */
export const Secret = v.pipe(v.string(), v.regex(/^[0-9a-f]{32}$/));

/** Why a server turns something down. Nothing has changed when it does. */
const RefusalCode = v.picklist([
  ...REFUSALS,
  'bad-message',
  'wrong-protocol',
  'too-large',
  'too-fast',
  'no-room',
  'room-full',
  'server-full',
  'server-error',
  'not-maker',
  'not-your-seat',
  'seat-in-use',
  'bad-draw',
  'bad-media',
  'no-media',
]);
export type ServerRefusal = Failure<v.InferOutput<typeof RefusalCode>>;

const Pixels = v.pipe(v.number(), v.finite());

/** What a room's maker asks to play. The server does the shuffling. */
export const Deal = v.object({
  draw: v.object({
    deck: State.entries.deck,
    rules: Rules,
    first: Count,
    cards: State.entries.cards,
    players: v.pipe(v.array(Player), v.minLength(1), v.maxLength(MAX_SEATS)),
  }),
  area: v.object({ width: Pixels, height: Pixels }), // the maker's board, which the grid is to fill
  seed: v.nullish(Label), // only from a link: whoever knows it knows the deal
});
export type Deal = v.InferOutput<typeof Deal>;

const LobbySeat = v.object({
  name: Player.entries.name,
  kind: Player.entries.kind,
  taken: v.boolean(), // by a device or a computer
  present: v.boolean(), // its device is connected, or it was dealt to a computer
  mine: v.boolean(),
  standIn: v.boolean(), // a computer plays until its device is back
  takeable: v.boolean(), // this device may take it over
  named: v.boolean(), // its player has had a say in its name
});
export type LobbySeat = v.InferOutput<typeof LobbySeat>;

/** Who is in a room, as one device sees it. */
export const Lobby = v.object({
  game: Id,
  seats: v.array(LobbySeat),
  maker: v.boolean(), // this device made the room
  leads: v.boolean(), // it has the maker's powers
  started: v.boolean(),
  address: v.nullable(v.string()), // the site as other devices reach it, if they can
});
export type Lobby = v.InferOutput<typeof Lobby>;

/** The pictures and sounds of a room's game. They are sorted, so they say nothing of the deal. */
export const MediaList = v.object({ keys: v.array(v.unwrap(Face.entries.picture)) });
export type MediaList = v.InferOutput<typeof MediaList>;

/** What a device can ask of a room. `enter` comes first, and only once. */
export const Ask = v.variant('type', [
  v.object({ type: v.literal('enter'), token: Secret, sit: v.boolean() }),
  v.object({ type: v.literal('move'), seat: Count, move: Move }),
  v.object({ type: v.literal('sound'), playing: v.boolean() }),
  v.object({ type: v.literal('take'), seat: Count }),
  v.object({ type: v.literal('stand'), seat: Count }),
  v.object({ type: v.literal('rename'), seat: Count, name: Player.entries.name }),
  v.object({ type: v.literal('replace'), seat: Count }),
  v.object({ type: v.literal('ping') }),
]);
export type Ask = v.InferOutput<typeof Ask>;

/** Each ask gets one reply, which bears its number. */
export const FromDevice = v.object({ id: Count, ask: Ask });
export type FromDevice = v.InferOutput<typeof FromDevice>;

/** The id is null over HTTP, and for a message that could not be read. */
export const Reply = v.object({
  type: v.literal('reply'),
  id: v.nullable(Count),
  error: v.nullable(RefusalCode),
});

export const replyOf = (id: number | null, refusal: ServerRefusal | null) =>
  ({ type: 'reply', id, error: refusal?.cause ?? null }) as const;

export const refusalIn = ({ error }: v.InferOutput<typeof Reply>): ServerRefusal | null =>
  error && { cause: error };

export const FromServer = v.variant('type', [
  Reply,
  v.object({ type: v.literal('lobby'), lobby: Lobby }),
  v.object({ type: v.literal('view'), view: View }),
  v.object({ type: v.literal('finished'), state: GAME.schema }),
]);
export type FromServer = v.InferOutput<typeof FromServer>;

const Envelope = v.pipe(v.string(), v.parseJson(), v.looseObject({ protocol: v.number() }));

export const encode = (message: Deal | MediaList | FromDevice | FromServer): string =>
  JSON.stringify({ protocol: PROTOCOL, ...message });

/** The version is read first, since another protocol's messages may have any shape. */
export function decode<Message extends object>(
  schema: v.GenericSchema<unknown, Message>,
  text: unknown,
): Message | Failure<'bad-message' | 'wrong-protocol'> {
  const envelope = v.safeParse(Envelope, text);
  if (!envelope.success) return { cause: 'bad-message' };
  if (envelope.output.protocol !== PROTOCOL) return { cause: 'wrong-protocol' };
  const message = v.safeParse(schema, envelope.output, { abortEarly: true });
  return message.success ? message.output : { cause: 'bad-message' };
}
