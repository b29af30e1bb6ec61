import * as v from 'valibot';
import { Count } from '../common/schemas.ts';

const MAX_PACE = 60_000;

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
