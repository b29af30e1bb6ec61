import * as v from 'valibot';
import { Count } from '../common/schemas.ts';
import { Player } from '../game/player.ts';
import { Homework } from './homework.ts';

/** What a pupil hands in. */
export const Result = v.object({
  homework: Homework.entries.id,
  name: Player.entries.name,
  finished: Count, // in ms since 1970, by the pupil's clock
  elapsed: Count, // ms of play
  misses: v.array(Count), // for each pair
});
export type Result = v.InferOutput<typeof Result>;

/** How many pairs were found without a miss. */
export const knownIn = ({ misses }: Result): number => misses.filter((miss) => miss === 0).length;

/** The same as a share of all pairs. */
export const scoreOf = (result: Result): number => knownIn(result) / result.misses.length;
