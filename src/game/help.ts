import { at } from '../common/list.ts';
import type { Player } from './player.ts';
import { turnsPlayed, type Turn } from './turns.ts';

// Help comes in a steady rhythm that anyone can follow, and uses nothing that is hidden.

/** Up to this much help, ever more turns have marks. Beyond it, misses also earn another go. */
const ALL_MARKED = 0.65;
const MOST_FORGIVEN = 0.5;

/** Whether the event with this index is among a share that is spread evenly over all. */
export const isDueAt = (share: number, index: number): boolean =>
  Math.round((index + 1) * share) > Math.round(index * share);

/** Whether a seat's present turn is one in which seen cards that lead to a match are marked. */
export function hasMarks({ help = 0 }: Player, seat: number, turns: readonly Turn[]): boolean {
  const played = turnsPlayed(turns, seat);
  // The first marks do little for a player, so their share rises steeply.
  return isDueAt(1 - (1 - Math.min(1, help / ALL_MARKED)) ** 3, played.length);
}

/** Whether the last turn was a miss after which its player goes again. */
export function goesAgain(seats: readonly Player[], turns: readonly Turn[]): boolean {
  const last = turns.at(-1);
  if (last?.result !== 'miss') return false;
  const { help = 0 } = at(seats, last.seat);
  const misses = turns.filter(({ seat, result }) => seat === last.seat && result === 'miss');
  const share = (MOST_FORGIVEN * Math.max(0, help - ALL_MARKED)) / (1 - ALL_MARKED);
  return isDueAt(share, misses.length - 1);
}

/** How much help a seat has, as up to three stars. The last stands for extra goes. */
export const helpStars = ({ help = 0 }: Player): number =>
  help > ALL_MARKED ? 3 : Math.ceil((2 * help) / ALL_MARKED);
