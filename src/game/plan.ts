import * as v from 'valibot';
import { START, START_SETUP } from './start.ts';
import { Count, Label, MAX_PAIRS, MAX_SEATS, MIN_PAIRS, Player, Rules } from './state.ts';
import { View } from './view.ts';

/** The game that someone asks for, on the set-up screen or in a link. */
export const Plan = v.object({
  deck: Label,
  pairs: v.pipe(Count, v.minValue(MIN_PAIRS), v.maxValue(MAX_PAIRS)),
  players: v.pipe(v.array(Player), v.minLength(1), v.maxLength(MAX_SEATS)),
  rules: Rules, // `split` allows a split board; the deck decides whether it has one
  first: Count,
  seed: v.nullable(Label), // null asks for a fresh deal
});
export type Plan = v.InferOutput<typeof Plan>;

export const player = (kind: Player['kind'], name = ''): Player => ({
  kind,
  name,
  pace: null,
  hints: false,
});

/** What Home offers before anything has been set up. */
export const FIRST_PLAN: Plan = {
  deck: START.deck.id,
  pairs: START_SETUP.pairs,
  players: START_SETUP.players.map((kind) => player(kind)),
  rules: START.rules,
  first: START.first,
  seed: null,
};

/** What a link without parameters deals. */
export const SOLO_PLAN: Plan = { ...FIRST_PLAN, players: [player('person')], first: 0 };

/** The same game again with a fresh deal, and the next player starting. */
export const rematchOf = ({ deck, cards, rules, seats, first }: View): Plan => ({
  deck: deck.id,
  pairs: Math.max(MIN_PAIRS, cards.length / rules.groupSize),
  players: seats.map(({ kind, name, pace, hints }) => ({ kind, name, pace, hints })),
  rules,
  first: (first + 1) % seats.length,
  seed: null,
});

/** A guest sits at another device, so the game needs a room. */
export const hasGuests = ({ players }: Plan): boolean =>
  players.some(({ kind }) => kind === 'guest');
