import { at } from '../../common/list.ts';
import { replay } from '../../game/replay.ts';
import type { State } from '../../game/state.ts';
import { project, type View } from '../../game/view.ts';

/** Shows the board after a turn, and points out one card. */
export type Jump = (turn: number, card: number) => void;

/** A game as an onlooker saw it after any number of its flips. */
export function timelineOf(state: State) {
  const positions = replay(state);
  const flipEnds = state.log.flatMap(({ type }, index) => (type === 'flip' ? [index + 1] : []));
  const eventsAfter = [0, ...flipEnds];

  function viewAfter(flips: number): View {
    const events = at(eventsAfter, flips);
    const then = { ...state, position: at(positions, events), log: state.log.slice(0, events) };
    return project(then, null);
  }

  const turnEnds = flipEnds.flatMap((events, flip) =>
    at(positions, events).pause ? flip + 1 : [],
  );

  return { flipCount: flipEnds.length, flipsUpTo: (turn: number) => at(turnEnds, turn), viewAfter };
}
