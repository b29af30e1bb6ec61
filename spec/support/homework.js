import { at, range } from '../../src/common/list.ts';
import { transition } from '../../src/game/transition.ts';
import { attemptAt, gameOf } from '../../src/homework/attempt.ts';
import { boardsOf } from '../../src/homework/boards.ts';
import { setHomework, usualTerms } from '../../src/homework/homework.ts';
import { textDeck } from './games.js';

export const wordsOf = (pairs) => range(pairs).map((n) => [`word ${n}`, `Wort ${n}`]);

export function homeworkOf(rows, terms = {}) {
  const deck = textDeck(rows);
  return setHomework(deck, { ...usualTerms(deck), ...terms });
}

export const resultFor = ({ id, deck }, name, missed = {}) => ({
  homework: id,
  name,
  finished: 1_800_000_000_000,
  elapsed: 95_000,
  misses: deck.pairs.map((_, pair) => missed[pair] ?? 0),
});

export const gameFor = (homework, attempt) =>
  gameOf(homework, boardsOf(homework), attempt, { width: 800, height: 600 });

/** The attempt after one turn, a second long: a pair's question, and then a pair's answer. */
export function turn(homework, attempt, question, answer = question) {
  const game = gameFor(homework, attempt);
  const place = (id, side) =>
    game.cards.findIndex((card) => card.pair === id && card.side === side);
  const moves = [place(question, 0), place(answer, 1)].map((card) => ({ type: 'flip', card }));
  const state = [...moves, { type: 'resume' }].reduce(
    (before, move) => transition(before, 0, { ...move, at: attempt.at + 1000 }),
    game,
  );
  return attemptAt(attempt, boardsOf(homework), { ...state, updated: 1_800_000_000_000 });
}

/** The ids of the pairs on the board that an attempt has reached. */
export const pairsAt = (homework, { cleared }) => [
  ...new Set(at(boardsOf(homework), cleared).map(({ pair }) => pair)),
];

export const clearBoard = (homework, attempt) =>
  pairsAt(homework, attempt).reduce((before, pair) => turn(homework, before, pair), attempt);

/** On the page: takes a turn with the first two free cards that show these faces. */
export const pairUp = (page, ...faces) =>
  page.run(async (wanted) => {
    const pause = () => new Promise((next) => setTimeout(next, 20));
    while ($('[data-board]').dataset.phase !== 'flipping') {
      $('[data-board]').click();
      await pause();
    }
    for (const face of wanted) {
      const card = $$('[data-state=open]').find(({ dataset }) => dataset.face === face);
      // A tap just after a miss counts for nothing.
      while (card.dataset.state === 'open') await pause(card.click());
    }
  }, faces);

/** The rows whose cards are free on the page's board. */
export async function rowsShown(page, rows) {
  await page.shows('[data-state=open]');
  const faces = await page.values('[data-state=open]', 'data-face');
  return rows.filter(([question]) => faces.includes(question));
}

/** Clears the page's board, and goes on. */
export async function finishBoard(page, rows) {
  for (const row of await rowsShown(page, rows)) await pairUp(page, ...row);
  await page.click('[data-result]:not([inert]) [data-next]');
}
