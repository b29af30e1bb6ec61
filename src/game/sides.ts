import { at } from '../common/list.ts';
import type { Rules } from './rules.ts';

/** What decides who plays against whom. A view and a summary both have it. */
interface Seated {
  seats: readonly { team?: number; score: number; winner?: boolean }[];
}

/** The seats that fill one pile with this one, itself among them. */
export function sideOf({ seats }: Seated, seat: number): number[] {
  const { team } = at(seats, seat);
  return team === undefined
    ? [seat]
    : [...seats.keys()].filter((other) => seats[other]?.team === team);
}

/** Each side once. Without teams, each seat is a side. */
export const sidesOf = (game: Seated): number[][] =>
  game.seats.map((_, seat) => sideOf(game, seat)).filter(([first], seat) => first === seat);

/** The points of a seat's side. */
export const sideScore = (game: Seated, seat: number): number =>
  sideOf(game, seat).reduce((sum, member) => sum + at(game.seats, member).score, 0);

export const winningSides = (game: Seated): number[][] =>
  sidesOf(game).filter((side) => game.seats[at(side, 0)]?.winner);

/** What players count: their side's matches, not its cards. */
export const matchesWon = (game: Seated & { rules: Rules }, seat: number): number =>
  sideScore(game, seat) / game.rules.groupSize;
