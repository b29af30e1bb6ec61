import * as v from 'valibot';
import { Count, Id, Label } from '../common/schemas.ts';
import { Face } from './face.ts';
import { Entry } from './move.ts';
import { Seat } from './player.ts';
import { Rules } from './rules.ts';

export const GAME_VERSION = 2;
export const MAX_SEATS = 8;
export const MIN_PAIRS = 2;
export const MAX_PAIRS = 100;

export const Card = v.object({
  face: Face,
  group: Count, // cards match when they share a group
  side: Count, // and differ in side
  pair: Label, // the deck's stable id for the pair
});
export type Card = v.InferOutput<typeof Card>;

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
