import * as v from 'valibot';
import { at } from '../common/list.ts';
import { Count, Id, Label } from '../common/schemas.ts';
import { dayOfSeed } from './day.ts';
import { Face } from './face.ts';
import { mayHaveNotation } from './notation.ts';
import { Pause, pauseOf } from './pace.ts';
import { Player, Seat } from './player.ts';
import { Rules } from './rules.ts';
import { sideScore } from './sides.ts';
import { Card, Phase, State } from './state.ts';
import { textWidthOf } from './text-width.ts';
import { playsOn } from './transition.ts';
import { Turn, turnsOf } from './turns.ts';

const CardView = v.variant('state', [
  v.object({ state: v.literal('down') }),
  v.object({ state: v.literal('open'), face: Face }), // lies face up, and can be chosen
  v.object({ state: v.literal('up'), face: Face }),
  v.object({ state: v.literal('matched'), face: Face, owner: Count }),
]);
export type CardView = v.InferOutput<typeof CardView>;

const SeatView = v.object({
  ...Player.entries,
  team: Seat.entries.team,
  score: Count,
  winner: v.boolean(),
});
export type SeatView = v.InferOutput<typeof SeatView>;

/** All that a player may know. Screens, computers and guests get nothing else. */
export const View = v.object({
  id: Id,
  revision: Count,
  deck: State.entries.deck,
  rules: Rules,
  daily: v.nullable(Label), // the day whose deal this is
  columns: Count,
  first: Count,
  phase: Phase,
  pause: v.nullable(Pause),
  turn: Count,
  elapsed: Count, // ms of play up to the last event
  playsOn: v.boolean(), // a stall was waved on, so the master may no longer wait
  sharedFaces: v.boolean(), // some card has more than one mate
  textWidth: v.number(), // in letters, of the text that needs the most room; 0 without text
  notation: v.boolean(), // some card may have a formula or a reading
  seats: v.array(SeatView),
  cards: v.array(CardView),
  turns: v.array(Turn), // the public history
  seen: v.array(v.nullable(Card)), // by place, each card that has been shown to the table
  random: v.nullable(Label), // the viewer's own seed; null for the table as a whole
});
export type View = v.InferOutput<typeof View>;

export const showsAll = ({ peek, open }: Rules): boolean => peek || open;

const DOWN: CardView = { state: 'down' };

/** What one seat can see, or with `null` what everyone can. The one place that strips secrets. */
export function project(state: State, seat: number | null): View {
  const { id, revision, deck, rules, columns, first, cards, position } = state;
  const turns = turnsOf(state);
  const turned = new Set(turns.flatMap((turn) => turn.cards));
  return {
    id,
    revision,
    deck,
    rules,
    daily: dayOfSeed(state.seed),
    columns,
    first,
    phase: position.phase,
    pause: pauseOf(state),
    turn: position.turn,
    elapsed: state.log.at(-1)?.at ?? 0,
    playsOn: playsOn(state),
    sharedFaces: new Set(cards.map(({ group }) => group)).size * rules.groupSize < cards.length,
    textWidth: textWidthOf(cards.map(({ face }) => face)),
    notation: cards.some(({ face }) => mayHaveNotation(face.text)),
    seats: seatViews(state),
    cards: cards.map(({ face }, card) => {
      const owner = at(position.owners, card);
      if (owner !== null) return { state: 'matched', face, owner };
      if (position.pause === 'peek' || position.up.includes(card)) return { state: 'up', face };
      return rules.open ? { state: 'open', face } : DOWN;
    }),
    turns,
    seen: cards.map((card, place) => (showsAll(rules) || turned.has(place) ? card : null)),
    random: seat === null ? null : at(state.seats, seat).random,
  };
}

function seatViews({ seats, position }: State): SeatView[] {
  const scored = seats.map(({ id, random, ...player }, seat) => ({
    ...player,
    score: position.owners.filter((owner) => owner === seat).length,
  }));
  const scores = scored.map((_, seat) => sideScore({ seats: scored }, seat));
  const best = position.phase === 'done' ? Math.max(1, ...scores) : Infinity;
  return scored.map((each, seat) => ({ ...each, winner: scores[seat] === best }));
}
