import * as v from 'valibot';
import { range } from '../common/list.ts';
import { Count, Id, Label, MAX_LABEL } from '../common/schemas.ts';
import { PictureKey } from '../game/face.ts';
import { Plan } from '../game/plan.ts';
import { isComputer, Player } from '../game/player.ts';
import { MAX_SEATS } from '../game/state.ts';

export const MAX_PEOPLE = 500;
export const COLOURS = MAX_SEATS;

export const Person = v.object({
  id: Id,
  name: Player.entries.name,
  face: v.nullable(PictureKey), // null is the animal of their colour
  colour: v.pipe(Count, v.ltValue(COLOURS)),
  pace: Player.entries.pace,
  hints: v.boolean(),
  calm: v.boolean(),
  deck: v.nullable(Label), // what the set-up turns to when they sit down
  pairs: v.nullable(Plan.entries.pairs),
  ids: v.array(Id), // of the people who were merged into this one
  names: v.array(Label), // folded; games that know only a name are theirs by these
  removed: v.boolean(), // they stay, so that their old games make nobody anew
});
export type Person = v.InferOutput<typeof Person>;

/** A guess at how well someone plays, how many games it rests on, and the last of them. */
const Rating = v.object({ value: v.number(), games: Count, last: Label });

/** Everyone who plays on a device. */
export const Roster = v.object({
  version: v.literal(1),
  people: v.array(Person),
  ratings: v.record(v.string(), Rating),
});
export type Roster = v.InferOutput<typeof Roster>;

export const NOBODY: Roster = { version: 1, people: [], ratings: {} };

/** As much of a seat as says who sat there. */
export type Occupant = Pick<Player, 'kind' | 'name' | 'person' | 'unnamed'>;

/** Equal for names that differ only in how they were typed. */
export const folded = (name: string): string =>
  name.normalize('NFKC').trim().replace(/\s+/g, ' ').toLowerCase().slice(0, MAX_LABEL);

export const activePeople = ({ people }: Roster): Person[] =>
  people.filter(({ removed }) => !removed);

export function personIn({ people }: Roster, seat: Occupant): Person | undefined {
  if (isComputer(seat) || seat.unnamed) return undefined;
  const [{ person }, name] = [seat, folded(seat.name)];
  const known = person && people.find(({ id, ids }) => id === person || ids.includes(person));
  if (known) return known;
  // An id from another device means nothing here.
  const isCalled = (each: Person) => name !== '' && folded(each.name) === name;
  return people.find(({ names }) => names.includes(name)) ?? people.find(isCalled);
}

/** One text for all the seats that one human has had, stored as a person or not. */
export const identityOf = (roster: Roster, seat: Occupant, index: number): string =>
  personIn(roster, seat)?.id ??
  (seat.unnamed || !seat.name.trim()
    ? `seat ${index}`
    : (seat.person ?? `name ${folded(seat.name)}`));

/** Someone new, in the colour that the fewest have. */
export function newPerson(roster: Roster, id: string, name: string): Person {
  const wearers = range(COLOURS).map(
    (colour) => activePeople(roster).filter((each) => each.colour === colour).length,
  );
  const colour = wearers.indexOf(Math.min(...wearers));
  const needs = { pace: null, hints: false, calm: false, deck: null, pairs: null };
  return {
    id,
    name,
    face: null,
    colour,
    ...needs,
    ids: [],
    names: name ? [folded(name)] : [],
    removed: false,
  };
}

export const withPerson = (roster: Roster, person: Person): Roster =>
  activePeople(roster).length < MAX_PEOPLE
    ? { ...roster, people: [...roster.people, person] }
    : roster;
