import * as v from 'valibot';
import { at } from '../common/list.ts';
import { Count, Id, Label } from '../common/schemas.ts';
import { Face, faceKey } from './face.ts';
import { momentsOf, tally, type Moment } from './moments.ts';
import { isComputer, Seat } from './player.ts';
import { digest } from './random.ts';
import { Rules } from './rules.ts';
import { State, type Card } from './state.ts';
import { hasStandIn } from './transition.ts';
import { project, View } from './view.ts';

export const SUMMARY_VERSION = 2;

/** The little that lists, records and deck rotation need to know of a stored game. */
export const GameSummary = v.object({
  version: v.literal(SUMMARY_VERSION),
  id: Id,
  started: Count,
  updated: Count,
  done: v.boolean(),
  begun: v.boolean(), // a person has turned a card, or there is none and a computer has
  deck: State.entries.deck,
  cover: Face, // one of its faces, which says nothing of the deal
  rules: Rules,
  layout: v.number(), // equal for games that were dealt alike
  daily: View.entries.daily,
  size: Count, // matches on the board
  elapsed: Count,
  seats: v.array(
    v.object({
      ...v.pick(Seat, ['name', 'kind', 'calm', 'person', 'unnamed', 'team']).entries,
      score: Count,
      winner: v.boolean(),
      guesses: Count,
      recalled: Count,
      missed: Count,
    }),
  ),
  dealt: v.array(Label), // pair ids
  missed: v.array(Label), // those among them that someone could have known and missed
});
export type GameSummary = v.InferOutput<typeof GameSummary>;

export function summarise(state: State): GameSummary {
  const { id, started, updated, deck, rules, cards } = state;
  const view = project(state, null);
  const done = view.phase === 'done';
  // A game in play is summarised at every flip, and nothing reads its moments until the end.
  const moments = done ? momentsOf(view) : [];
  const ofMemory = rules.open ? [] : moments;
  const count = (kind: Moment['kind'], seat: number) =>
    ofMemory.filter((moment) => moment.kind === kind && moment.seat === seat).length;
  const isWatched = view.seats.every(isComputer);
  const missed = moments.filter(({ kind }) => kind === 'missed');
  return {
    version: SUMMARY_VERSION,
    id,
    started,
    updated,
    done,
    begun: view.turns.some(({ seat }) => isWatched || !isComputer(at(view.seats, seat))),
    deck,
    cover: coverOf(cards),
    rules,
    layout: digest(`${state.seed} ${deck.id} ${cards.length}`),
    daily: view.daily,
    size: cards.length / rules.groupSize,
    elapsed: view.elapsed,
    seats: view.seats.map(({ pace, hints, skill, help, ...rest }, seat) => ({
      ...rest,
      ...(hasStandIn(state, seat) && standIn(state, seat)),
      guesses: tally(view, seat).guesses,
      recalled: count('recalled', seat),
      missed: count('missed', seat),
    })),
    dealt: done ? [...new Set(cards.map(({ pair }) => pair))] : [],
    missed: [...new Set(missed.map(({ card }) => at(cards, card).pair))],
  };
}

/** A game is the person's if they made a flip before they left, and otherwise the robot's. */
function standIn({ log }: State, seat: number) {
  const own = log.filter((entry) => entry.seat === seat).map(({ type }) => type);
  const hasPlayed = own.slice(0, own.lastIndexOf('leave')).includes('flip');
  return hasPlayed ? { kind: 'guest' as const } : { unnamed: true };
}

function coverOf(cards: Card[]): Face {
  const fronts = cards.filter(({ side }) => side === 0).map(({ face }) => face);
  return fronts.reduce((one, other) => (faceKey(other) < faceKey(one) ? other : one));
}
