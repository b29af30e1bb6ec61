import { at } from '../common/list.ts';
import { noteOf } from '../game/cards.ts';
import { newFlips } from '../game/flips.ts';
import { tally } from '../game/moments.ts';
import { isCalm } from '../game/player.ts';
import { matchesWon, sideOf, sidesOf, winningSides } from '../game/sides.ts';
import type { View } from '../game/view.ts';
import { list } from './formatting.ts';
import { t } from './messages.ts';
import { boardSize } from './names.ts';
import { cardLine, masterWaits, outcomeLine } from './table-lines.ts';

const nameOf = ({ seats }: View, seat: number) => at(seats, seat).name;

const sideName = (view: View, seat: number): string =>
  list(sideOf(view, seat).map((member) => nameOf(view, member)));

export const turnLine = (view: View): string => t('game.turn', { name: nameOf(view, view.turn) });

/** At a calm table nobody has a score, and the matches are counted together. */
export const seatScore = (view: View, seat: number): string =>
  isCalm(view)
    ? sideName(view, seat)
    : t('game.score', {
        name: sideName(view, seat),
        score: boardSize(matchesWon(view, seat), view.rules),
      });

export const scoreLine = (view: View): string =>
  isCalm(view)
    ? boardSize(view.turns.filter(({ result }) => result === 'match').length, view.rules)
    : list(sidesOf(view).map((side) => seatScore(view, at(side, 0))));

export function resultLine(view: View): string {
  const winners = view.seats.filter(({ winner }) => winner).map(({ name }) => name);
  if (isCalm(view) || (view.seats.length > 1 && sidesOf(view).length === 1)) {
    return t('end.all-found');
  }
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

/** What the table now waits for, if that is news. */
function prompt(before: View | undefined, view: View): string[] {
  const { phase, pause, turn, cards } = view;
  const goOn = pause?.most === null ? [t('say.go-on')] : [];
  if (phase === 'done') return [resultLine(view), ...(isCalm(view) ? [] : [`${scoreLine(view)}.`])];
  if (pause?.reason === 'stall') return [`${t('stall.title')}.`, t('stall.why')];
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
