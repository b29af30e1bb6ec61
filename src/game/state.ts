/**
 * A whole game as one JSON value: saved, cloned, compared and posted as it is.
 * A new one starts from `data/start.json`.
 *
 * @namespace State
 * @property {number} version The stored format.
 * @property {string} id Unique across devices.
 * @property {number} revision Grows by one with each event.
 * @property {number} started When the cards were dealt, in ms since 1970.
 * @property {number} updated When the last event happened, likewise.
 * @property {string} seed What the deal was shuffled with.
 * @property {object} deck Where the cards came from.
 * @property {string} deck.id Finds the deck for a rematch.
 * @property {string} deck.title Its name at the time of the deal.
 * @property {object} rules The house rules.
 * @property {number} rules.groupSize Cards in a match: 2, or 3 for triples.
 * @property {boolean} rules.matchKeepsTurn False gives one turn each.
 * @property {boolean} rules.peek All cards are shown before the first turn.
 * @property {boolean} rules.split Questions fill the first half of the board, answers the second.
 * @property {number|'tap'} rules.pace How long a miss stays up, in ms, unless a seat has its own.
 * @property {number} columns The grid's width, fixed at the deal.
 * @property {Card[]} cards The deal, row by row. A snapshot, so a game outlives its deck.
 * @property {Seat[]} seats The players, in turn order.
 * @property {number} first The seat that starts.
 * @property {object} position Where the log has led.
 * @property {'flipping'|'viewing'|'done'} position.phase What the game is waiting for.
 * @property {?('peek'|'match'|'miss'|'stall')} position.pause Why play rests, while viewing.
 * @property {number} position.turn The seat to move.
 * @property {number[]} position.up The cards turned in this turn.
 * @property {Array<?number>} position.owners For each card, the seat that won it.
 * @property {Entry[]} log Every event so far. Scores, review and computers' memory derive from it.
 */
import * as v from 'valibot';
import { Face } from './face.ts';

export const FORMAT_VERSION = 1;
export const MAX_SEATS = 8;
export const MIN_PAIRS = 2;
export const MAX_PAIRS = 100;
export const MAX_NAME = 40;
export const MAX_LABEL = 200;
const MAX_PACE = 60_000;
export const LEVELS = ['gentle', 'easy', 'medium', 'hard', 'master'] as const;
export type Level = (typeof LEVELS)[number];

export const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const Id = v.pipe(v.string(), v.regex(/^[\w~-]{1,100}$/));
export const Label = v.pipe(v.string(), v.maxLength(MAX_LABEL));

export const Pace = v.union([v.pipe(Count, v.maxValue(MAX_PACE)), v.literal('tap')]);
export type Pace = v.InferOutput<typeof Pace>;

export const Rules = v.object({
  groupSize: v.picklist([2, 3]),
  matchKeepsTurn: v.boolean(),
  peek: v.boolean(),
  split: v.boolean(),
  pace: Pace,
});
export type Rules = v.InferOutput<typeof Rules>;

export const Card = v.object({
  face: Face,
  group: Count, // cards match when they share a group
  side: Count, // and differ in side
  pair: Label, // the deck's stable id for the pair
});
export type Card = v.InferOutput<typeof Card>;

export const Player = v.object({
  kind: v.picklist(['person', 'guest', ...LEVELS]), // a guest sits at another device
  name: v.pipe(v.string(), v.maxLength(MAX_NAME)),
  pace: v.nullable(Pace), // a chosen time, which others cannot cut short
  hints: v.boolean(),
});
export type Player = v.InferOutput<typeof Player>;

export const Seat = v.object({
  ...Player.entries,
  id: Id,
  random: Label, // seeds a computer's forgetting and choices
});
export type Seat = v.InferOutput<typeof Seat>;

export const isLevel = (kind: Player['kind']): kind is Level =>
  kind !== 'person' && kind !== 'guest';
export const isComputer = ({ kind }: Pick<Player, 'kind'>): boolean => isLevel(kind);

const movesWith = <More extends v.ObjectEntries>(more: More) =>
  v.variant('type', [
    v.object({ type: v.literal('flip'), card: v.number(), ...more }),
    v.object({ type: v.literal('resume'), ...more }), // ends a pause
    v.object({ type: v.literal('settle'), end: v.boolean(), ...more }), // answers a stall
    v.object({ type: v.literal('leave'), ...more }), // hands the seat to a computer
  ]);

/** What a seat can do. */
export const Move = movesWith({});
export type Move = v.InferOutput<typeof Move>;

/** A move and when it was made, in ms of play. */
export type GameEvent = Move & { at: number };

const Entry = movesWith({ at: Count, seat: Count });
export type Entry = v.InferOutput<typeof Entry>;

export const Phase = v.picklist(['flipping', 'viewing', 'done']);
export const PauseReason = v.picklist(['peek', 'match', 'miss', 'stall']);
export type PauseReason = v.InferOutput<typeof PauseReason>;

const Position = v.object({
  phase: Phase,
  pause: v.nullable(PauseReason),
  turn: Count,
  up: v.array(Count),
  owners: v.array(v.nullable(Count)),
});
export type Position = v.InferOutput<typeof Position>;

export const State = v.object({
  version: v.literal(FORMAT_VERSION),
  id: Id,
  revision: Count,
  started: Count,
  updated: Count,
  seed: Label,
  deck: v.object({ id: Label, title: Label }),
  rules: Rules,
  columns: v.pipe(Count, v.minValue(1), v.maxValue(26)),
  cards: v.pipe(v.array(Card), v.minLength(2), v.maxLength(3 * MAX_PAIRS)),
  seats: v.pipe(v.array(Seat), v.minLength(1), v.maxLength(MAX_SEATS)),
  first: Count,
  position: Position,
  log: v.array(Entry),
});
export type State = v.InferOutput<typeof State>;
