import { momentsOf } from './moments.ts';
import { isCalm } from './player.ts';
import type { View } from './view.ts';

/** Something true and kind to say of a player. */
export interface Praise {
  kind: 'streak' | 'memory' | 'luck' | 'first' | 'last' | 'explorer' | 'patience';
  count: number;
}

function longestStreak({ turns }: View, seat: number): number {
  let [longest, streak] = [0, 0];
  for (const { result } of turns.filter((turn) => turn.seat === seat)) {
    streak = result === 'match' ? streak + 1 : 0;
    longest = Math.max(longest, streak);
  }
  return longest;
}

/** How many cards a seat was the first to show. */
function discoveries({ turns }: View, seat: number): number {
  const finders = new Map<number, number>();
  for (const turn of turns.toReversed()) {
    for (const card of turn.cards) finders.set(card, turn.seat);
  }
  return [...finders.values()].filter((finder) => finder === seat).length;
}

/** For each seat, the best that can be said of it, and if possible of no seat before it. */
export function praiseFor(view: View): Praise[] {
  const moments = momentsOf(view);
  const matches = view.turns.filter(({ result }) => result === 'match');
  const given = new Set<Praise['kind']>();
  const patience: Praise = { kind: 'patience', count: 1 };

  return view.seats.map((_, seat) => {
    const own = (kind: string) =>
      moments.filter((each) => each.seat === seat && each.kind === kind);
    const streak = longestStreak(view, seat);
    const all: Praise[] = [
      { kind: 'streak', count: streak > 2 ? streak : 0 },
      { kind: 'memory', count: own('recalled').length },
      { kind: 'first', count: Number(matches[0]?.seat === seat) },
      { kind: 'luck', count: own('lucky').length },
      { kind: 'last', count: Number(matches.at(-1)?.seat === seat) },
      { kind: 'explorer', count: discoveries(view, seat) },
    ];
    const earned = all.filter(({ count }) => count > 0);
    const praise = earned.find(({ kind }) => !given.has(kind)) ?? earned[0] ?? patience;
    given.add(praise.kind);
    return praise;
  });
}

/** The seats whose faces head a result: the winners, or at a calm table all. */
export const honoured = (view: View): number[] =>
  [...view.seats.keys()].filter((seat) => isCalm(view) || view.seats[seat]?.winner);
