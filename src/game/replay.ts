import * as v from 'valibot';
import { isFailure } from '../common/failure.ts';
import { range } from '../common/list.ts';
import { rewound } from './init.ts';
import { isSeatMove, type Entry } from './move.ts';
import { State, type Position } from './state.ts';
import { transition } from './transition.ts';

/** Where the game stood before its first event and after each. It stops at an illegal event. */
export function replay(state: State): Position[] {
  let current = rewound(state);
  const positions = [current.position];
  for (const entry of state.log) {
    // The seats already show what became of them.
    const next = isSeatMove(entry) ? current : transition(current, entry.seat, entry);
    if (isFailure(next)) break;
    positions.push((current = next).position);
  }
  return positions;
}

/** Every group has as many cards of one side as of each other, so the board can be cleared. */
function clearable({ cards, rules }: State): boolean {
  const groups = new Map<number, number[]>();
  for (const { group, side } of cards) groups.set(group, [...(groups.get(group) ?? []), side]);
  return [...groups.values()].every((sides) =>
    range(rules.groupSize).every(
      (side) => sides.filter((other) => other === side).length * rules.groupSize === sides.length,
    ),
  );
}

const followsFromLog = (state: State): boolean =>
  state.revision === state.log.length &&
  JSON.stringify(replay(state)[state.log.length]) === JSON.stringify(state.position);

/** The schema for a game from outside: well formed, and one that the rules could have led to. */
export const ValidState = v.config(
  v.pipe(
    State,
    v.check((state) => state.first < state.seats.length && clearable(state)),
    v.check(followsFromLog),
  ),
  { abortEarly: true },
);

/** Time and sender aside: two tabs that both end one pause have made the same move. */
export const moveKey = (entry: Entry): number | boolean | string =>
  entry.type === 'flip' ? entry.card : entry.type === 'settle' ? entry.end : entry.type;

/** True if `later` holds every move of `earlier`, and perhaps more. */
export const continues = (later: State, earlier: State): boolean =>
  earlier.log.every((entry, index) => {
    const same = later.log[index];
    return same !== undefined && moveKey(same) === moveKey(entry);
  });

/** The moves of a game as one text, equal for copies that have not diverged. */
export const movesOf = ({ log }: State): string => log.map(moveKey).join();
