import { at } from '../common/list.ts';
import { coordinate } from '../game/grid.ts';
import { tally } from '../game/moments.ts';
import { idleTurns } from '../game/turns.ts';
import { faceSeen, matchesWon, type View } from '../game/view.ts';
import { list, t } from './messages.ts';
import { boardSize, faceName } from './names.ts';

const nameOf = ({ seats }: View, seat: number) => at(seats, seat).name;

/** A card that has been shown, such as "B3, fox". */
export const cardLine = (view: View, card: number): string =>
  t('card.up', { place: coordinate(view, card), face: faceName(faceSeen(view, card)) });

export const turnLine = (view: View): string => t('game.turn', { name: nameOf(view, view.turn) });

export const seatScore = (view: View, seat: number): string =>
  t('game.score', {
    name: nameOf(view, seat),
    score: boardSize(matchesWon(view, seat), view.rules),
  });

export const scoreLine = (view: View): string =>
  list(view.seats.map((_, seat) => seatScore(view, seat)));

export function resultLine(view: View): string {
  const winners = view.seats.filter(({ winner }) => winner).map(({ name }) => name);
  if (view.seats.length === 1) return t('end.solo', { count: tally(view, 0).guesses });
  if (winners.length === 0) return t('end.nobody');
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
  view.pause?.reason === 'miss' &&
  at(view.seats, view.turn).kind === 'master' &&
  idleTurns(view.turns) > 0;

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
  if (before) return flips.slice(flipsOf(before).length);
  const up = view.cards.filter(({ state }) => state === 'up');
  return flips.slice(Math.max(0, flips.length - up.length));
}

/** What the table now waits for, if that is news. */
function prompt(before: View | undefined, view: View): string[] {
  const { phase, pause, turn, cards } = view;
  const goOn = pause?.most === null ? [t('say.go-on')] : [];
  if (phase === 'done') return [resultLine(view), `${scoreLine(view)}.`];
  if (pause?.reason === 'stall') return [t('stall.title')];
  if (pause?.reason === 'peek') {
    return [t('game.peek'), ...cards.map((_, card) => `${cardLine(view, card)}.`), ...goOn];
  }
  if (pause) return goOn;
  const carriesOn = before?.turn === turn && (!before.pause || before.pause.reason === 'match');
  return carriesOn ? [] : [turnLine(view)];
}

/** What has happened between two views, briefly and in order. */
export const narrate = (before: View | undefined, view: View): string[] => [
  ...newFlips(before, view).flatMap(({ seat, card, result }) => [
    t('say.flip', { name: nameOf(view, seat), card: cardLine(view, card) }),
    ...(result === 'open' ? [] : [t(`game.${result}`)]),
  ]),
  ...(masterWaits(view) ? [t('game.waits')] : []),
  ...prompt(before, view),
];
