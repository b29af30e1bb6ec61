import { isFailure, type Failure } from '../common/failure.ts';
import { at } from '../common/list.ts';
import { goesAgain } from './help.ts';
import type { GameEvent } from './move.ts';
import { isComputer, isMaster, type Seat } from './player.ts';
import type { Position, State } from './state.ts';
import { idleTurns, resultOf, turnsOf, withCard } from './turns.ts';

export const REFUSALS = [
  'game-over',
  'no-such-seat',
  'not-your-turn',
  'not-now',
  'no-such-card',
  'card-up',
  'card-won',
] as const;
export type Refusal = Failure<(typeof REFUSALS)[number]>;

const STALL_TURNS = 6;

type Change = Partial<Pick<State, 'position' | 'seats'>> | Refusal;

/** The state after a seat's event, or the reason why the rules refuse it. */
export function transition(state: State, seat: number, event: GameEvent): State | Refusal {
  if (state.position.phase === 'done') return { cause: 'game-over' };
  if (!state.seats[seat]) return { cause: 'no-such-seat' };
  const change = changeFor(state, seat, event);
  if (isFailure(change)) return change;
  const log = [...state.log, { ...event, seat }];
  return { ...state, ...change, revision: state.revision + 1, log };
}

/** True once the players have chosen to play on after a stall: the master may no longer wait. */
export const playsOn = ({ log }: State): boolean => log.some(({ type }) => type === 'settle');

/** True while a computer plays for someone who has left. */
export const hasStandIn = ({ seats, log }: State, seat: number): boolean =>
  isComputer(at(seats, seat)) && log.some((entry) => entry.type === 'leave' && entry.seat === seat);

function changeFor(state: State, seat: number, event: GameEvent): Change {
  const player = at(state.seats, seat);
  const becomes = (change: Partial<Seat>) => ({
    seats: state.seats.with(seat, { ...player, ...change }),
  });
  switch (event.type) {
    case 'flip':
      return flip(state, seat, event.card);
    case 'resume':
      return resume(state);
    case 'settle':
      return settle(state.position, event.end);
    case 'leave':
      return isComputer(player) ? { cause: 'not-now' } : becomes({ kind: 'medium' });
    case 'return':
      return isComputer(player) ? becomes({ kind: 'guest' }) : { cause: 'not-now' };
    case 'rename': {
      const { person, ...other } = player; // another name is another person
      const renamed = {
        ...(event.name === player.name ? player : other),
        name: event.name,
        unnamed: false,
      };
      return { seats: state.seats.with(seat, renamed) };
    }
  }
}

function flip(state: State, seat: number, card: number): Change {
  const { position } = state;
  if (seat !== position.turn) return { cause: 'not-your-turn' };
  if (!state.cards[card]) return { cause: 'no-such-card' };
  if (position.owners[card] !== null) return { cause: 'card-won' };
  if (position.up.includes(card) && !state.rules.open) return { cause: 'card-up' };
  if (position.phase !== 'flipping') return { cause: 'not-now' };

  const up = withCard(position.up, card);
  const result = resultOf(state, up);
  if (result === 'open') return { position: { ...position, up } };
  const owners = position.owners.map((owner, index) =>
    result === 'match' && up.includes(index) ? seat : owner,
  );
  return { position: { ...position, phase: 'viewing', pause: result, up, owners } };
}

function resume(state: State): Change {
  const { position, rules, seats } = state;
  if (position.pause === null || position.pause === 'stall') return { cause: 'not-now' };
  const next: Position = { ...position, phase: 'flipping', pause: null, up: [] };
  if (!next.owners.includes(null)) return { position: { ...next, phase: 'done' } };

  const keepsTurn =
    position.pause === 'peek' ||
    (position.pause === 'match' && rules.matchKeepsTurn) ||
    (at(seats, position.turn).help && goesAgain(seats, turnsOf(state)));
  const turn = keepsTurn ? position.turn : (position.turn + 1) % seats.length;
  if (stalls(state)) return { position: { ...next, turn, phase: 'viewing', pause: 'stall' } };
  return { position: { ...next, turn } };
}

/** Only a master waits on purpose, and only against one opponent, so no other game can stall. */
const stalls = (state: State): boolean =>
  state.seats.length === 2 &&
  state.seats.some(isMaster) &&
  !playsOn(state) &&
  idleTurns(turnsOf(state)) >= STALL_TURNS;

function settle(position: Position, end: boolean): Change {
  if (position.pause !== 'stall') return { cause: 'not-now' };
  return { position: { ...position, phase: end ? 'done' : 'flipping', pause: null } };
}
