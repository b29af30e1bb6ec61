import { at } from '../common/list.ts';
import { faceSeen } from '../game/cards.ts';
import { coordinate } from '../game/grid.ts';
import { goesAgain } from '../game/help.ts';
import { isCalm, isMaster } from '../game/player.ts';
import { idleTurns, type Turn } from '../game/turns.ts';
import type { View } from '../game/view.ts';
import { number, t } from './messages.ts';
import { faceName } from './names.ts';

// The few sentences that the table itself shows.

/** Where a card lies, and any number that it is called by. */
export const placeName = (view: View, card: number): string =>
  coordinate(view, card) + (view.rules.numbers ? ` (${number(card + 1)})` : '');

/** A card that has been shown, such as "B3, fox". */
export const cardLine = (view: View, card: number): string =>
  t('card.up', { place: placeName(view, card), face: faceName(faceSeen(view, card)) });

/** True if a master has just turned only known cards, which looks like a slip but is not. */
export const masterWaits = (view: View): boolean =>
  view.pause?.reason === 'miss' && isMaster(at(view.seats, view.turn)) && idleTurns(view.turns) > 0;

/** What came of a turn. At a calm table, a miss is passed over. */
export function outcomeLine(view: View, result: Turn['result']): string {
  if (result !== 'miss') return result === 'match' ? t('game.match') : '';
  if (goesAgain(view.seats, view.turns)) return t('game.again');
  return isCalm(view) ? '' : t('game.miss');
}
