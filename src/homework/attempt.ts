import * as v from 'valibot';
import { isFailure } from '../common/failure.ts';
import { at } from '../common/list.ts';
import { Count, Label } from '../common/schemas.ts';
import { isSplit } from '../decks/deck.ts';
import type { Area } from '../game/grid.ts';
import { init } from '../game/init.ts';
import { momentsOf } from '../game/moments.ts';
import type { Move } from '../game/move.ts';
import { player } from '../game/plan.ts';
import { Player } from '../game/player.ts';
import { START } from '../game/start.ts';
import type { Card, State } from '../game/state.ts';
import { transition } from '../game/transition.ts';
import { project } from '../game/view.ts';
import { Homework } from './homework.ts';
import type { Result } from './result.ts';

/** How far a pupil has got. It is small, since a learning platform keeps only 4,096 characters. */
export const Attempt = v.object({
  version: v.literal(1),
  homework: Homework.entries.id,
  name: Player.entries.name,
  seed: Label, // lays the cards out, so that neighbours cannot copy
  cleared: Count, // boards
  misses: v.array(Count), // for each pair, on those boards
  elapsed: Count, // ms of play on those boards
  moves: v.array(v.nullable(Count)), // on the next board: a card, or null for the end of a pause
  at: Count, // ms of play up to the last of these
  finished: v.nullable(Count), // when the last board was cleared, in ms since 1970
});
export type Attempt = v.InferOutput<typeof Attempt>;

export const newAttempt = ({ id, deck }: Homework, name: string, seed: string): Attempt => ({
  version: 1,
  homework: id,
  name,
  seed,
  cleared: 0,
  misses: deck.pairs.map(() => 0),
  elapsed: 0,
  moves: [],
  at: 0,
  finished: null,
});

/** Whether a kept attempt can be gone on with. A platform keeps one when its package is replaced. */
export const canGoOn = ({ id, deck }: Homework, boards: Card[][], attempt: Attempt): boolean =>
  attempt.homework === id &&
  attempt.misses.length === deck.pairs.length &&
  (attempt.finished !== null || attempt.cleared < boards.length);

/** Whether one copy of an attempt has got further than another. */
export const isFurther = (one: Attempt, other: Attempt): boolean =>
  one.seed === other.seed &&
  (one.cleared - other.cleared || one.moves.length - other.moves.length) > 0;

/** The game on the next board, as far as it has been played. */
export function gameOf(homework: Homework, boards: Card[][], attempt: Attempt, area: Area): State {
  const { deck, open } = homework;
  const dealt = init({
    id: `${homework.id}-${attempt.cleared}`,
    now: 0,
    seed: `${attempt.seed} ${attempt.cleared}`,
    area,
    deck: { id: deck.id, title: deck.title },
    rules: { ...START.rules, groupSize: 2, open, split: isSplit(deck) },
    cards: at(boards, attempt.cleared),
    players: [player('person', attempt.name)],
    first: 0,
  });
  return attempt.moves.reduce((state, card) => {
    const move: Move = card === null ? { type: 'resume' } : { type: 'flip', card };
    const next = transition(state, 0, { ...move, at: attempt.at });
    return isFailure(next) ? state : next;
  }, dealt);
}

/** The attempt once its game has reached this state. */
export function attemptAt(attempt: Attempt, boards: Card[][], state: State): Attempt {
  const view = project(state, null);
  if (view.phase !== 'done') {
    const moves = state.log.map((entry) => (entry.type === 'flip' ? entry.card : null));
    return { ...attempt, moves, at: view.elapsed };
  }
  const missed = momentsOf(view)
    .filter(({ kind }) => kind === 'missed')
    .map(({ card }) => Number(at(state.cards, card).pair));
  const cleared = attempt.cleared + 1;
  return {
    ...attempt,
    cleared,
    misses: attempt.misses.map((sum, pair) => sum + missed.filter((each) => each === pair).length),
    elapsed: attempt.elapsed + view.elapsed,
    moves: [],
    at: 0,
    finished: cleared === boards.length ? state.updated : null,
  };
}

/** What there is to hand in, once all boards are cleared. */
export function resultOfAttempt({
  homework,
  name,
  misses,
  elapsed,
  finished,
}: Attempt): Result | null {
  if (finished === null) return null;
  return { homework, name, finished, elapsed, misses };
}
