import { player } from '../game/plan.ts';
import type { Player } from '../game/player.ts';
import type { GameSummary } from '../game/summary.ts';
import { rekeyed } from './even-match.ts';
import {
  activePeople,
  folded,
  newPerson,
  personIn,
  withPerson,
  type Person,
  type Roster,
} from './person.ts';
import { personFor, withNeeds, withPeople } from './seating.ts';

export type RosterEdit = (roster: Roster) => Roster;

const union = (one: string[], other: string[]) => [...new Set([...one, ...other])];

export const changePerson =
  (id: string, change: Partial<Person>): RosterEdit =>
  (roster) => ({
    ...roster,
    people: roster.people.map((each) => (each.id === id ? { ...each, ...change } : each)),
  });

export const removePerson = (id: string): RosterEdit =>
  changePerson(id, { removed: true, face: null });

/** One person with the games of both. The other's needs fill in where the first has none. */
const united = (kept: Person, other: Person): Person => ({
  ...kept,
  face: kept.face ?? other.face,
  pace: kept.pace ?? other.pace,
  hints: kept.hints || other.hints,
  calm: kept.calm || other.calm,
  deck: kept.deck ?? other.deck,
  pairs: kept.pairs ?? other.pairs,
  ids: union(kept.ids, [other.id, ...other.ids]).filter((id) => id !== kept.id),
  names: union(kept.names, other.names),
  removed: kept.removed && other.removed,
});

/** Unites someone with a stored person, whose own ratings stand where both have one. */
function absorb(roster: Roster, kept: Person, other: Person, { ratings }: Roster): Roster {
  const taken = Object.entries(ratings)
    .filter(([key]) => key.includes(other.id))
    .map(([key, rating]) => [rekeyed(key, other.id, kept.id), rating] as const);
  return {
    ...changePerson(kept.id, united(kept, other))(roster),
    ratings: { ...Object.fromEntries(taken), ...roster.ratings },
  };
}

export const mergePeople =
  (keptId: string, otherId: string): RosterEdit =>
  (roster) => {
    const [kept, other] = [keptId, otherId].map((id) =>
      roster.people.find((each) => each.id === id),
    );
    if (!kept || !other || kept === other) return roster;
    return absorb(
      { ...roster, people: roster.people.filter((each) => each !== other) },
      kept,
      other,
      roster,
    );
  };

/**
 * Adds a backup's people. One who is not here by id is taken for a namesake that the backup lacks.
 * An outdated backup changes nobody who is still here.
 */
export const restorePeople =
  (backup: Roster, isOutdated: boolean): RosterEdit =>
  (roster) => {
    const idsOf = ({ id, ids }: Person) => [id, ...ids];
    const isSame = (one: Person) => (other: Person) =>
      idsOf(one).some((id) => idsOf(other).includes(id));
    const restored = backup.people.reduce((all, person) => {
      const isNamesake = (each: Person) =>
        !person.removed &&
        folded(each.name) === folded(person.name) &&
        !backup.people.some(isSame(each));
      if (isOutdated && activePeople(roster).some(isSame(person))) return all;
      const twin = all.people.find(isSame(person)) ?? activePeople(all).find(isNamesake);
      return twin ? absorb(all, twin, person, backup) : { ...all, people: [...all.people, person] };
    }, roster);
    return { ...restored, ratings: { ...backup.ratings, ...restored.ratings } };
  };

/** Makes a person of each name in games that were played before there were people. */
export const adoptNames =
  (games: readonly GameSummary[], newId: () => string): RosterEdit =>
  (roster) =>
    games
      .flatMap(({ seats }) => seats)
      .filter(({ kind, person, unnamed }) => kind === 'person' && !person && !unnamed)
      .reduce(
        (all, seat) =>
          personIn(all, seat) ? all : withPerson(all, newPerson(all, newId(), seat.name)),
        roster,
      );

/** A set-up's names as people. The needs that were ticked for them go from the seat to the person. */
export function enrolled(before: Roster, players: Player[], newId: () => string) {
  const known = withPeople(before, players, newId);
  let { roster } = known;
  const seated = known.seated.map((each): Player => {
    const person = personFor(roster, each);
    if (!person) return each;
    const { pace, hints, calm = false } = withNeeds(roster, each);
    roster = changePerson(person.id, { pace, hints, calm })(roster);
    return { ...player(each.kind, person.name), person: person.id };
  });
  return { roster, players: seated };
}
