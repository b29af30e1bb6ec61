import { at, range } from '../../common/list.ts';
import { defaultName } from '../../i18n/names.ts';
import { COLOURS, NOBODY, personIn, type Occupant } from '../../people/person.ts';

let roster = () => NOBODY;

/** Hands the widgets this device's people. A game holds only their ids. */
export function usePeople(get: typeof roster) {
  roster = get;
}

export const personAt = (seat: Occupant) => personIn(roster(), seat);

/** A seat's colour: its person's, unless an earlier seat has that, or else one that is free. */
export function hueOf(seats: readonly Occupant[], seat: number): number {
  const wishes = seats.map((each) => personAt(each)?.colour);
  const hues = wishes.map((wish, index) => (wishes.indexOf(wish) === index ? wish : undefined));
  for (const index of hues.keys()) {
    hues[index] ??= [index, ...range(COLOURS)].find((hue) => !hues.includes(hue));
  }
  return hues[seat] ?? seat;
}

/** What someone in a stored game is called now, and in today's language. */
export function nameNow(seats: readonly Occupant[], seat: number): string {
  const occupant = at(seats, seat);
  return occupant.unnamed ? defaultName(seats, seat) : personAt(occupant)?.name || occupant.name;
}
