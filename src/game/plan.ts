import * as v from 'valibot';
import { sideScore } from './sides.ts';
import { START, START_SETUP } from './start.ts';
import {
  Count,
  isComputer,
  Label,
  MAX_PAIRS,
  MAX_SEATS,
  MIN_PAIRS,
  Player,
  Rules,
} from './state.ts';
import { View } from './view.ts';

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

/** The same game again with a fresh deal. */
export const restartOf = ({ deck, cards, rules, seats, first }: View): Plan => ({
  deck: deck.id,
  pairs: Math.max(MIN_PAIRS, cards.length / rules.groupSize),
  players: seats.map(({ score, winner, team, unnamed, ...player }) => ({
    ...player,
    name: unnamed ? '' : player.name,
  })),
  rules,
  first,
  seed: null,
});

/** The loser starts a rematch. Of several, it is the next after the one who started last. */
export function rematchOf(view: View): Plan {
  const { seats, first } = view;
  const inTurn = seats.map((_, step) => (first + 1 + step) % seats.length);
  const score = (seat: number) => sideScore(view, seat);
  const loser = inTurn.reduce((last, seat) => (score(seat) < score(last) ? seat : last));
  return { ...restartOf(view), first: loser };
}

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
