import * as v from 'valibot';
import { Count } from '../common/schemas.ts';
import { isComputer } from './player.ts';
import type { Pace } from './rules.ts';
import { PauseReason, type State } from './state.ts';

const GLANCE = 600; // long enough for everyone to see a miss
const MATCH = 400;
const PEEK = { base: 2000, perCard: 200 };

/** A rest that the rules call for. A tap can end it after `least` ms; time ends it at `most`. */
export const Pause = v.object({ reason: PauseReason, least: Count, most: v.nullable(Count) });
export type Pause = v.InferOutput<typeof Pause>;

const people = ({ seats }: State) => seats.filter((seat) => !isComputer(seat));
const timed = (paces: (Pace | null)[]) => paces.filter((pace) => typeof pace === 'number');

/** Everyone needs to see every miss, so the slowest person's pace holds. */
function tablePace(state: State): Pace {
  const paces = people(state).map(({ pace }) => pace ?? state.rules.pace);
  if (paces.length === 0) return state.rules.pace;
  return paces.includes('tap') ? 'tap' : Math.max(...timed(paces));
}

export function pauseOf(state: State): Pause | null {
  const reason = state.position.pause;
  if (reason === null) return null;
  const pace = tablePace(state);
  const limit = pace === 'tap' ? null : pace;
  // A person alone with computers can cut short nobody's time but their own.
  const chosen = people(state).length > 1 ? timed(people(state).map((seat) => seat.pace)) : [];
  const least = Math.max(Math.min(GLANCE, limit ?? GLANCE), ...chosen);
  const brief = Math.min(MATCH, limit ?? MATCH);
  const peek = PEEK.base + PEEK.perCard * state.cards.length;
  const times = {
    miss: { least, most: limit },
    match: { least: state.rules.matchKeepsTurn ? 0 : brief, most: brief }, // the finder may go on
    peek: { least, most: limit === null ? null : Math.max(limit, peek) },
    stall: { least: 0, most: null },
  };
  return { reason, ...times[reason] };
}

/** False while the pause is there for someone else, who has chosen to end it by a tap. */
export const mayEndPause = (state: State, seat: number): boolean =>
  state.seats[seat]?.pace === 'tap' || !people(state).some(({ pace }) => pace === 'tap');

/** How long a computer waits before each flip, in ms. */
export function thinkingTime(state: State): number {
  const pace = tablePace(state);
  return pace === 'tap' ? 1000 : pace / 3;
}
