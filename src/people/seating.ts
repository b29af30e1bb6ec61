import { FIRST_PLAN, player, type Plan } from '../game/plan.ts';
import type { Player } from '../game/player.ts';
import {
  activePeople,
  folded,
  newPerson,
  personIn,
  withPerson,
  type Person,
  type Roster,
} from './person.ts';

/** The person whom a link or a set-up means: by id, or else the first of that name. */
export function personFor(roster: Roster, player: Player): Person | undefined {
  if (player.kind !== 'person') return undefined;
  const known = player.person ? personIn(roster, player) : undefined;
  if (known && !known.removed) return known;
  const name = folded(player.name);
  return activePeople(roster).find((person) => name !== '' && folded(person.name) === name);
}

/** Gives each named seat a person of its own, who is new if nobody of that name is left. */
export function withPeople(before: Roster, players: Player[], newId: () => string) {
  let roster = before;
  const seated = [...players];
  for (const [seat, each] of players.entries()) {
    const taken = seated.toSpliced(seat, 1).map(({ person }) => person);
    const people = roster.people.filter(({ id }) => !taken.includes(id));
    let person = personFor({ ...roster, people }, each);
    if (!person && each.kind === 'person' && each.name.trim()) {
      person = newPerson(roster, newId(), each.name.trim());
      roster = withPerson(roster, person);
    }
    if (person) seated[seat] = { ...each, person: person.id };
  }
  return { roster, seated };
}

/** A player with all that their person needs. What was asked for this game comes first. */
export function withNeeds(roster: Roster, { person: asked, ...player }: Player): Player {
  const person = personFor(roster, { ...player, ...(asked && { person: asked }) });
  if (!person) return player;
  const { id, name, pace, hints, calm } = person;
  return {
    ...player,
    person: id,
    name,
    pace: player.pace ?? pace,
    hints: player.hints || hints,
    ...(calm && { calm }),
  };
}

/** A remembered player, after their person may have been renamed, merged or removed. */
function withNameNow(roster: Roster, remembered: Player): Player {
  const person = personFor(roster, remembered);
  if (person) return { ...remembered, name: person.name, person: person.id };
  return personIn(roster, remembered)?.removed ? player(remembered.kind) : remembered;
}

/** The last set-up, or else the first. */
export function planNow(roster: Roster, last: Plan | null): Plan {
  const plan = last ?? FIRST_PLAN;
  return { ...plan, players: plan.players.map((each) => withNameNow(roster, each)) };
}
