import * as v from 'valibot';
import { Count } from '../common/schemas.ts';
import { Player } from './player.ts';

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

/** A line of the log. */
export const Entry = movesWith({ at: Count, seat: Count });
export type Entry = v.InferOutput<typeof Entry>;
