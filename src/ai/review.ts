/** How a finished classic duel went, judged by perfect memory and the best play. */
import { at } from '../common/list.ts';
import { matesAmong } from '../game/moments.ts';
import { isMaster } from '../game/player.ts';
import type { Turn } from '../game/turns.ts';
import type { View } from '../game/view.ts';
import * as worth from './prospects.ts';
import { outcome, ROUNDING } from './values.ts';

/**
 * Why a turn was costly, and the card that it is about.
 * - `missed-mate`: the first card's mate had been seen, and another card was turned. The mate.
 * - `left-pair`: a known pair was left on the board. One of its cards.
 * - `risky-card`: a second new card was turned where a known one was safer. That new card.
 * - `timid-card`: a known card was turned where a new one was better. That known card.
 * - `no-wait`: a new card was turned where two known ones were better. That new card.
 */
export type Reason = 'missed-mate' | 'left-pair' | 'risky-card' | 'timid-card' | 'no-wait';

export interface CostlyTurn {
  turn: number; // an index into the view's turns
  seat: number;
  cost: number; // the chance of winning that the choices gave up, whatever the cards then were
  reason: Reason;
  card: number;
}

/** Less than this would be shown as 0%. */
const LEAST_COST = 0.005;

/** A turn, and how things stood before it. */
interface Scene extends Turn {
  known: number[];
  standing: worth.Standing;
}

/** Seat 0's chance of winning before the first turn and after each; the last is the result. */
export function chancesOf(view: View): number[] {
  const chances = scenesOf(view).map(({ seat, standing }) =>
    seat === 0 ? worth.prospect(standing) : 1 - worth.prospect(standing),
  );
  return [...chances, outcome(at(view.seats, 0).score - at(view.seats, 1).score)];
}

/** The turns whose choices gave up the most, costliest first. */
export function costliestTurns(view: View, most = 3): CostlyTurn[] {
  // The master errs only once it has been forbidden to wait, which is no choice of its own.
  const isBound = (seat: number) => view.playsOn && isMaster(at(view.seats, seat));
  return scenesOf(view)
    .map((scene, turn) => ({ turn, scene, costs: costsOf(view, scene) }))
    .filter(({ scene, costs }) => total(costs) >= LEAST_COST && !isBound(scene.seat))
    .sort((one, other) => total(other.costs) - total(one.costs))
    .slice(0, most)
    .map(({ turn, scene, costs }) => ({
      turn,
      seat: scene.seat,
      cost: total(costs),
      ...blame(view, scene, costs),
    }));
}

function scenesOf({ turns, seen }: View): Scene[] {
  const shown = new Set<number>();
  let pairs = seen.length / 2;
  let lead = 0; // seat 0's
  return turns.map((turn) => {
    const known = [...shown];
    const lying = known.length - new Set(known.map((card) => seen[card]?.group)).size;
    const sign = turn.seat === 0 ? 1 : -1;
    const standing = { pairs, singles: known.length - 2 * lying, lying, lead: sign * lead };
    if (turn.result === 'match') {
      for (const card of turn.cards) shown.delete(card);
      pairs -= 1;
      lead += sign;
    } else {
      for (const card of turn.cards) shown.add(card);
    }
    return { ...turn, known, standing };
  });
}

/** What each flip gave up against the best flip, given all that had been shown before it. */
interface Costs {
  first: number;
  second: number;
}

const total = ({ first, second }: Costs): number => first + second;

function costsOf(view: View, { cards, known, standing }: Scene): Costs {
  const [first, second] = [at(cards, 0), at(cards, 1)];
  const mate = matesAmong(view, first, known)?.[0];
  const mateSeen = mate !== undefined;
  const firstKnown = known.includes(first);
  const holding = firstKnown ? standing : worth.showing(standing, mateSeen);
  const best = worth.holding(holding, mateSeen);
  const secondWorth = known.includes(second) ? worth.secondKnown : worth.secondNew;
  return {
    first: worth.prospect(standing) - (firstKnown ? best : worth.firstNew(standing)),
    second: second === mate ? 0 : best - secondWorth(holding, mateSeen),
  };
}

/** The plainest cause: a lapse of memory comes before a fine point of strategy. */
function blame(
  view: View,
  { cards, known, result }: Scene,
  costs: Costs,
): Pick<CostlyTurn, 'reason' | 'card'> {
  const [first, second] = [at(cards, 0), at(cards, 1)];
  const mate = matesAmong(view, first, known)?.[0];
  if (mate !== undefined && result === 'miss') return { reason: 'missed-mate', card: mate };
  const lying = known.find((card) => matesAmong(view, card, known));
  if (lying !== undefined) return { reason: 'left-pair', card: lying };

  if (known.includes(first)) {
    const shouldMove = costs.first > ROUNDING || known.includes(second);
    return shouldMove ? { reason: 'timid-card', card: first } : { reason: 'no-wait', card: second };
  }
  if (costs.first > costs.second) return { reason: 'no-wait', card: first };
  return { reason: known.includes(second) ? 'timid-card' : 'risky-card', card: second };
}
