import { isDueAt } from '../game/help.ts';
import { turnsPlayed } from '../game/turns.ts';
import type { View } from '../game/view.ts';
import { greedy, type Strategy } from './greedy.ts';
import { master } from './master.ts';

/** From this skill on it forgets nothing, and plays ever more of its turns as the master would. */
const PERFECT = 0.85;

/** How the even robot plays this turn. Its skill was fixed at the deal, whatever the score is. */
export function evenPlay(view: View, skill: number): [View, Strategy, forgetting: number] {
  const played = turnsPlayed(view.turns, view.turn);
  const isMasterly = isDueAt(Math.max(0, skill - PERFECT) / (1 - PERFECT), played.length);
  const forgetting = (1 - Math.min(1, skill / PERFECT)) ** 2;
  // Waiting can stall a game, which is left to the master's equal.
  return [
    { ...view, playsOn: view.playsOn || skill < 1 },
    isMasterly ? master : greedy,
    forgetting,
  ];
}
