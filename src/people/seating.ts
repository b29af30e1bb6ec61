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

/** Makes a person of each name that nobody has yet. */
export const withNewcomers = (roster: Roster, players: Player[], newId: () => string): Roster =>
  players.reduce((all, player) => {
    const name = player.name.trim();
    const isNew = player.kind === 'person' && name !== '' && !personFor(all, player);
    return isNew ? withPerson(all, newPerson(all, newId(), name)) : all;
  }, roster);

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
