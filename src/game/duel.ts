import { sidesOf } from './sides.ts';
import { showsAll, type View } from './view.ts';

/** Two cards to a match, one mate each, on one board, with nothing shown beforehand. */
const isPlain = ({ rules, sharedFaces }: View): boolean =>
  rules.groupSize === 2 && !showsAll(rules) && !rules.split && !sharedFaces;

/** The game for which optimal play is known. */
export const isClassicDuel = (view: View): boolean =>
  isPlain(view) &&
  view.rules.matchKeepsTurn &&
  view.seats.length === 2 &&
  sidesOf(view).length === 2 &&
  !view.seats.some(({ help }) => help);
