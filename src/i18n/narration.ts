import { at } from '../common/list.ts';
import { coordinate } from '../game/grid.ts';
import { goesAgain } from '../game/help.ts';
import { tally } from '../game/moments.ts';
import { matchesWon, sideOf, sidesOf } from '../game/sides.ts';
import { isCalm, isMaster } from '../game/state.ts';
import { idleTurns, type Turn } from '../game/turns.ts';
import { faceSeen, noteOf, winningSides, type View } from '../game/view.ts';
import { list, t } from './messages.ts';
import { boardSize, faceName } from './names.ts';

const nameOf = ({ seats }: View, seat: number) => at(seats, seat).name;

export const sideName = (view: View, seat: number): string =>
  list(sideOf(view, seat).map((member) => nameOf(view, member)));

/** A card that has been shown, such as "B3, fox". */
export const cardLine = (view: View, card: number): string =>
  t('card.up', { place: coordinate(view, card), face: faceName(faceSeen(view, card)) });

export const turnLine = (view: View): string => t('game.turn', { name: nameOf(view, view.turn) });

export const seatScore = (view: View, seat: number): string =>
  t('game.score', {
    name: sideName(view, seat),
    score: boardSize(matchesWon(view, seat), view.rules),
  });

export const scoreLine = (view: View): string =>
  list(sidesOf(view).map((side) => seatScore(view, at(side, 0))));

export function resultLine(view: View): string {
  const winners = view.seats.filter(({ winner }) => winner).map(({ name }) => name);
  if (isCalm(view) || (view.seats.length > 1 && sidesOf(view).length === 1))
    return t('end.all-found');
  if (view.seats.length === 1) return t('end.solo', { count: tally(view, 0).guesses });
  if (winners.length === 0) return t('end.nobody');
  if (winners.length > 1 && winningSides(view).length === 1) return t('end.team-wins');
  return t(winners.length > 1 ? 'end.tie' : 'end.win', { name: list(winners) });
}

export function lastFlips(view: View): string {
  const turn = view.turns.at(-1);
  if (!turn) return t('say.no-flips');
  const cards = list(turn.cards.map((card) => cardLine(view, card)));
  return t('say.flip', { name: nameOf(view, turn.seat), card: cards });
}

/** True if a master has just turned only known cards, which looks like a slip but is not. */
export const masterWaits = (view: View): boolean =>
  view.pause?.reason === 'miss' && isMaster(at(view.seats, view.turn)) && idleTurns(view.turns) > 0;

/** What came of a turn. At a calm table, a miss is passed over. */
export function outcomeLine(view: View, result: Turn['result']): string {
  if (result !== 'miss') return result === 'match' ? t('game.match') : '';
  if (goesAgain(view.seats, view.turns)) return t('game.again');
  return isCalm(view) ? '' : t('game.miss');
}

/** Every flip so far, in order. The one that ends a turn has the turn's result. */
export const flipsOf = ({ turns }: View) =>
  turns.flatMap(({ seat, cards, result }) =>
    cards.map((card, index) => ({
      seat,
      card,
      result: index === cards.length - 1 ? result : 'open',
    })),
  );

/** The flips that are new in a view. On opening a game, they are those that are still up. */
export function newFlips(before: View | undefined, view: View) {
  const flips = flipsOf(view);
  if (before) {
    const known = flipsOf(before);
    return flips.filter(({ card }, index) => card !== known[index]?.card);
  }
  const up = view.cards.filter(({ state }) => state === 'up');
  return flips.slice(Math.max(0, flips.length - up.length));
}

/** What the table now waits for, if that is news. */
function prompt(before: View | undefined, view: View): string[] {
  const { phase, pause, turn, cards } = view;
  const goOn = pause?.most === null ? [t('say.go-on')] : [];
  if (phase === 'done') return [resultLine(view), ...(isCalm(view) ? [] : [`${scoreLine(view)}.`])];
  if (pause?.reason === 'stall') return [t('stall.title')];
  if (pause?.reason === 'peek') {
    return [t('game.peek'), ...cards.map((_, card) => `${cardLine(view, card)}.`), ...goOn];
  }
  if (pause) return goOn;
  const carriesOn = before?.turn === turn && (!before.pause || before.pause.reason === 'match');
  return carriesOn ? [] : [turnLine(view)];
}

/** What has happened between two views, briefly and in order. */
export const narrate = (before: View | undefined, view: View): string[] =>
  [
    ...newFlips(before, view).flatMap(({ seat, card, result }) => [
      t('say.flip', { name: nameOf(view, seat), card: cardLine(view, card) }),
      outcomeLine(view, result),
      (result === 'match' && noteOf(view, card)) || '',
    ]),
    masterWaits(view) ? t('game.waits') : '',
    ...prompt(before, view),
  ].filter(Boolean);
