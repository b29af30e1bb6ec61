import * as v from 'valibot';
import { at } from '../common/list.ts';
import { Count } from '../common/schemas.ts';
import type { Card, State } from './state.ts';

/** One go: the cards that a seat turned together. The last may be unfinished. */
export const Turn = v.object({
  seat: Count,
  cards: v.array(Count),
  result: v.picklist(['open', 'match', 'miss']),
});
export type Turn = v.InferOutput<typeof Turn>;

/** The one matching rule, for the table, the computers and the review alike. */
export const fits = (one: Card, other: Card): boolean =>
  one.group === other.group && one.side !== other.side;

/** A turn ends at the first card that does not fit, or when the match is complete. */
export function resultOf({ cards, rules }: State, turned: readonly number[]): Turn['result'] {
  const allFit = turned.every((card, index) =>
    turned.slice(0, index).every((earlier) => fits(at(cards, card), at(cards, earlier))),
  );
  if (!allFit) return 'miss';
  return turned.length === rules.groupSize ? 'match' : 'open';
}

/** The cards in hand after a flip. One that is in hand already, as only an open card can be, goes back. */
export const withCard = (up: readonly number[], card: number): number[] =>
  up.includes(card) ? up.filter((held) => held !== card) : [...up, card];

export function turnsOf(state: State): Turn[] {
  const turns: Turn[] = [];
  for (const entry of state.log) {
    if (entry.type !== 'flip') continue;
    const earlier = turns.at(-1)?.result === 'open' ? turns.pop() : undefined;
    const cards = withCard(earlier?.cards ?? [], entry.card);
    if (cards.length > 0) turns.push({ seat: entry.seat, cards, result: resultOf(state, cards) });
  }
  return turns;
}

/** The turns that a seat has finished. */
export const turnsPlayed = (turns: readonly Turn[], seat: number): Turn[] =>
  turns.filter((turn) => turn.seat === seat && turn.result !== 'open');

/** How many turns in a row, up to now, showed no new card and made no match. */
export function idleTurns(turns: readonly Turn[]): number {
  const seen = new Set<number>();
  let idle = 0;
  for (const { cards, result } of turns) {
    idle = result === 'miss' && cards.every((card) => seen.has(card)) ? idle + 1 : 0;
    for (const card of cards) seen.add(card);
  }
  return idle;
}
