import { at } from '../common/list.ts';
import { isComputer } from '../game/player.ts';
import { sideScore } from '../game/sides.ts';
import type { View } from '../game/view.ts';
import { peopleRatings, robotRating, type Rated } from './even-match.ts';
import type { Roster } from './person.ts';

/** How a rating moves: far at first, and always enough to follow a player who improves. */
interface Scale {
  firstStep: number;
  leastStep: number;
  range: [number, number];
}

// Below 0 the robot is no weaker, but stays at its weakest after a lucky game.
const ROBOT: Scale = { firstStep: 0.45, leastStep: 0.15, range: [-0.15, 1.05] };
const PEOPLE: Scale = { firstStep: 0.36, leastStep: 0.09, range: [-0.6, 0.6] };

/** Winning at all counts for this much, and the margin for the rest. */
const WIN = 0.3;

const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** From -1 for a rout to 1 for a sweep. */
function resultOf(own: number, others: number): number {
  const margin = own === others ? 0 : (own - others) / (own + others);
  return WIN * Math.sign(margin) + (1 - WIN) * margin;
}

/** The roster after a finished game. Telling it of that game again changes nothing. */
export function ratedAfter(roster: Roster, view: View): Roster {
  const { seats, rules } = view;
  const ratings = { ...roster.ratings };
  const people = [...seats.keys()].filter((seat) => !isComputer(at(seats, seat)));
  const scoreOf = (some: number[]) => mean(some.map((seat) => sideScore(view, seat)));

  function move(
    { key, value }: Rated,
    result: number,
    { firstStep, leastStep, range: [low, high] }: Scale,
  ) {
    const { games = 0, last } = ratings[key] ?? {};
    if (last === view.id) return;
    const step = Math.max(leastStep, firstStep / (games + 1) ** 0.7);
    ratings[key] = {
      value: Math.max(low, Math.min(high, value + step * result)),
      games: games + 1,
      last: view.id,
    };
  }

  const robot = seats.findIndex(({ kind }) => kind === 'even');
  if (robot >= 0 && people.length > 0) {
    move(robotRating(roster, seats, rules), resultOf(scoreOf(people), scoreOf([robot])), ROBOT);
  }
  peopleRatings(roster, seats, rules).forEach((rating, seat) => {
    const others = people.filter((other) => other !== seat);
    if (rating) move(rating, resultOf(scoreOf([seat]), scoreOf(others)), PEOPLE);
  });
  return { ...roster, ratings };
}
