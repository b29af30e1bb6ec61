import * as v from 'valibot';
import { isFailure } from '../common/failure.ts';
import { newId } from '../common/id.ts';
import { at, range } from '../common/list.ts';
import { init } from '../game/init.ts';
import { isComputer, type Player } from '../game/player.ts';
import { ValidState } from '../game/replay.ts';
import type { State } from '../game/state.ts';
import { hasStandIn, transition } from '../game/transition.ts';
import type { Deal, ServerRefusal } from '../rooms/protocol.ts';
import type { Seating } from './seating.ts';

/** The first game of a room. */
export function firstDeal(deal: Deal, maker: string, now: number): Seating | ServerRefusal {
  const { players } = deal.draw;
  const state = dealtState(deal, players, now);
  if (isFailure(state)) return state;
  const holders = players.map(({ kind }) => (kind === 'person' ? maker : null));
  return { maker, holders, displaced: [], declined: [], idle: 0, state, earlier: null };
}

/** The game after `before`. People keep their seats by number, with their names and stand-ins. */
export function nextDeal(
  deal: Deal,
  dealer: string,
  now: number,
  before: Seating,
): Seating | ServerRefusal {
  const old = before.state;
  const hadStandIn = (seat: number) => seat in old.seats && hasStandIn(old, seat);
  const stays = (player: Player, seat: number) =>
    hadStandIn(seat) || (!isComputer(player) && Boolean(before.holders[seat]));
  const players = deal.draw.players.map((player, seat): Player => {
    if (!stays(player, seat)) return player;
    const kind = hadStandIn(seat) ? 'guest' : player.kind;
    return { ...player, kind, name: at(old.seats, seat).name };
  });
  const holders = players.map((player, seat) => {
    if (stays(player, seat)) return at(before.holders, seat);
    return player.kind === 'person' ? dealer : null;
  });

  let state = dealtState(deal, players, now);
  for (const seat of range(players.length).filter(hadStandIn)) {
    if (!isFailure(state)) state = transition(state, seat, { type: 'leave', at: 0 });
  }
  return isFailure(state) ? state : { ...before, holders, state, earlier: old };
}

function dealtState(deal: Deal, players: Player[], now: number): State | ServerRefusal {
  const seed = deal.seed ?? newId();
  const state = init({ ...deal.draw, players, area: deal.area, id: newId(), now, seed });
  return v.is(ValidState, state) ? state : { cause: 'bad-draw' };
}
