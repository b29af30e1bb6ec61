import * as v from 'valibot';
import { Count, Label } from '../common/schemas.ts';
import { isComputer, Player } from './player.ts';
import { Rules } from './rules.ts';
import { START, START_SETUP } from './start.ts';
import { MAX_PAIRS, MAX_SEATS, MIN_PAIRS } from './state.ts';

/** The game that someone asks for, on the set-up screen or in a link. */
export const Plan = v.object({
  deck: Label,
  pairs: v.pipe(Count, v.minValue(MIN_PAIRS), v.maxValue(MAX_PAIRS)),
  players: v.pipe(v.array(Player), v.minLength(1), v.maxLength(MAX_SEATS)),
  rules: Rules, // `split` allows a split board; the deck decides whether it has one
  first: Count,
  wanted: v.exactOptional(v.array(Label)), // the ids of pairs to deal before all others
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

/** The numbers of pairs that are offered first. Each makes a full rectangle on most screens. */
export const SIZES = [3, 6, 8, 12, 18, 24, 32, 50, MAX_PAIRS];

/** A guest sits at another device, so the game needs a room. */
export const hasGuests = ({ players }: Plan): boolean =>
  players.some(({ kind }) => kind === 'guest');

/** Whose device it is, as far as a set-up tells: its first person. */
export const regularOf = ({ players }: Plan): Player => ({
  ...(players.find((each) => !isComputer(each)) ?? player('person')),
  kind: 'person',
});
