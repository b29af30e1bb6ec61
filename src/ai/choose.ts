import { at } from '../common/list.ts';
import { isLevel } from '../game/player.ts';
import { seeded } from '../game/random.ts';
import type { View } from '../game/view.ts';
import { evenPlay } from './even.ts';
import { forgetful, forgettingOf } from './forgetful.ts';
import type { Strategy } from './greedy.ts';
import { master } from './master.ts';
import { recall } from './memory.ts';

/** The card that the computer to move turns next. It depends on that seat's view alone. */
export function chooseCard(view: View): number {
  const { kind, skill = 0 } = at(view.seats, view.turn);
  if (kind === 'even') return decide(...evenPlay(view, skill));
  const level = isLevel(kind) ? kind : 'master';
  const strategy = level === 'master' ? master : forgetful;
  return decide(view, strategy, forgettingOf(level, view.cards.length));
}

/** The card that a strategy turns next, given how much it forgets. */
export function decide(view: View, strategy: Strategy, forgetting = 0): number {
  const memory = recall(view, forgetting);
  const random = seeded(`flip ${view.random ?? ''} ${view.turns.length} ${memory.held.length}`);
  return strategy(view, memory, random);
}
