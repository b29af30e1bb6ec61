import * as v from 'valibot';
import { Face } from './face.ts';

export const GAME_VERSION = 2;
export const MAX_SEATS = 8;
export const MIN_PAIRS = 2;
export const MAX_PAIRS = 100;
export const MAX_NAME = 40;
export const MAX_LABEL = 200;
const MAX_PACE = 60_000;
export const LADDER = ['gentle', 'easy', 'medium', 'hard', 'master'] as const;
export const LEVELS = ['even', ...LADDER] as const; // the first keeps up with its opponent
export type Level = (typeof LEVELS)[number];

/** One test and not a pipe of three, since a backup has millions of these. */
export const Count = v.custom<number>((value) => Number.isSafeInteger(value) && Number(value) >= 0);
export const Id = v.pipe(v.string(), v.regex(/^[\w~-]{1,100}$/));
export const Label = v.pipe(v.string(), v.maxLength(MAX_LABEL));
const Share = v.pipe(v.number(), v.minValue(0), v.maxValue(1));

export const Pace = v.union([v.pipe(Count, v.maxValue(MAX_PACE)), v.literal('tap')]);
export type Pace = v.InferOutput<typeof Pace>;

export const Rules = v.object({
  groupSize: v.picklist([2, 3]), // cards in a match
  matchKeepsTurn: v.boolean(), // false gives one turn each
  peek: v.boolean(), // all cards are shown before the first turn
  split: v.boolean(), // questions fill the first half of the board, answers the second
  numbers: v.boolean(), // the backs are numbered, so that a class can call them
  open: v.boolean(), // the cards lie face up, and only have to be paired
  together: v.boolean(), // the people are one side, and any computers another
  evenOut: v.boolean(), // the weaker people get help
  pace: Pace, // how long a miss stays up, in ms, unless a seat has its own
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
  calm: v.exactOptional(v.boolean()), // nobody at the table is graded or hurried
  person: v.exactOptional(Id), // who it is, on the device that dealt
  unnamed: v.exactOptional(v.boolean()), // the name is only that of the seat
  skill: v.exactOptional(Share), // of the even robot, from no memory to the master's play
  help: v.exactOptional(Share), // that evens out a person's chances
});
export type Player = v.InferOutput<typeof Player>;

export const Seat = v.object({
  ...Player.entries,
  team: v.exactOptional(Count), // seats of one team fill one pile
  id: Id,
  random: Label, // seeds a computer's forgetting and choices
});
export type Seat = v.InferOutput<typeof Seat>;

export const isLevel = (kind: Player['kind']): kind is Level =>
  kind !== 'person' && kind !== 'guest';
export const isComputer = ({ kind }: Pick<Player, 'kind'>): boolean => isLevel(kind);
export const isMaster = ({ kind, skill }: Player): boolean => kind === 'master' || skill === 1;
export const isCalm = ({ seats }: { seats: Pick<Player, 'calm'>[] }): boolean =>
  seats.some(({ calm }) => calm);

const movesWith = <More extends v.ObjectEntries>(more: More) =>
  v.variant('type', [
    v.object({ type: v.literal('flip'), card: v.number(), ...more }),
    v.object({ type: v.literal('resume'), ...more }), // ends a pause
    v.object({ type: v.literal('settle'), end: v.boolean(), ...more }), // answers a stall
    v.object({ type: v.literal('leave'), ...more }), // has a computer stand in
    v.object({ type: v.literal('return'), ...more }), // takes the seat back from it
    v.object({ type: v.literal('rename'), name: Player.entries.name, ...more }),
  ]);

/** What a seat can do. */
export const Move = movesWith({});
export type Move = v.InferOutput<typeof Move>;

/** True of a move that changes who plays, and nothing on the board. */
export const isSeatMove = ({ type }: Move): boolean => ['leave', 'return', 'rename'].includes(type);

/** A move and when it was made, in ms of play. */
export type GameEvent = Move & { at: number };

const Entry = movesWith({ at: Count, seat: Count });
export type Entry = v.InferOutput<typeof Entry>;

export const Phase = v.picklist(['flipping', 'viewing', 'done']);
export const PauseReason = v.picklist(['peek', 'match', 'miss', 'stall']);
export type PauseReason = v.InferOutput<typeof PauseReason>;

const Position = v.object({
  phase: Phase, // what the game is waiting for
  pause: v.nullable(PauseReason), // why play rests, while viewing
  turn: Count, // the seat to move
  up: v.array(Count), // the cards turned in this turn
  owners: v.array(v.nullable(Count)), // for each card, the seat that won it
});
export type Position = v.InferOutput<typeof Position>;

const Cards = v.pipe(v.array(Card), v.minLength(2), v.maxLength(3 * MAX_PAIRS));

/**
 * A whole game as one JSON value: saved, cloned, compared and posted as it is.
 * A new one starts from `data/start.json`.
 */
export const State = v.object({
  version: v.literal(GAME_VERSION), // the stored format
  id: Id, // unique across devices
  revision: Count, // grows by one with each event
  started: Count, // when the cards were dealt, in ms since 1970
  updated: Count, // when the last event happened, likewise
  seed: Label, // what the deal was shuffled with
  deck: v.object({ id: Label, title: Label }), // finds it for a rematch; its name at the deal
  rules: Rules, // the house rules
  columns: v.pipe(Count, v.minValue(1), v.maxValue(26)), // the grid's width, fixed at the deal
  cards: Cards, // the deal, row by row; a snapshot, so a game outlives its deck
  seats: v.pipe(v.array(Seat), v.minLength(1), v.maxLength(MAX_SEATS)), // in turn order
  first: Count, // the seat that starts
  position: Position, // where the log has led
  log: v.array(Entry), // every event; scores, review and computers' memory derive from it
});
export type State = v.InferOutput<typeof State>;
