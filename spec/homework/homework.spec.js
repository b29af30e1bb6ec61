import * as fc from 'fast-check';
import { canGoOn, newAttempt, resultOfAttempt } from '../../src/homework/attempt.ts';
import { boardsOf } from '../../src/homework/boards.ts';
import { setHomework, usualTerms } from '../../src/homework/homework.ts';
import { readDocument } from '../../src/storage/documents/document.ts';
import { HOMEWORK } from '../../src/storage/documents/homework.ts';
import { textDeck } from '../support/games.js';
import { clearBoard, gameFor, homeworkOf, pairsAt, turn, wordsOf } from '../support/homework.js';

describe('Homework', () => {
  it('is face up with every complete pair, unless the teacher says otherwise', () => {
    const { open, deck } = homeworkOf([...wordsOf(14), ['half', '']]);
    expect([open, deck.pairs.length]).toEqual([true, 14]);
  });

  it('has one id for as long as nothing about it changes', () => {
    const changes = [{}, {}, { size: 4 }, { open: false }, { title: '5b' }, { instruction: 'Go' }];
    const ids = changes.map((terms) => homeworkOf(wordsOf(8), terms).id);
    expect(ids[0]).toBe(ids[1]);
    expect(new Set(ids).size).toBe(5);
  });

  it('reads aloud the sides that the teacher chose, whatever the deck did', () => {
    const deck = { ...textDeck(wordsOf(2)), sides: [{ speak: true }, { lang: 'de' }] };
    deck.pairs[0].faces[0].speak = true;
    const [cards] = boardsOf(setHomework(deck, { ...usualTerms(deck), spoken: [false, true] }));
    expect(cards.filter(({ face }) => face.speak).map(({ face }) => face.lang)).toEqual([
      'de',
      'de',
    ]);
  });

  it('holds 1 to 500 pairs', () => {
    expect([0, 1, 500, 501].map((pairs) => homeworkOf(wordsOf(pairs)).cause)).toEqual([
      'homework-empty',
      undefined,
      undefined,
      'homework-too-long',
    ]);
  });

  it('is refused with a pair that could never be dealt', () => {
    const homework = homeworkOf(wordsOf(3));
    expect(readDocument(HOMEWORK.schema, homework)).toEqual(homework);
    homework.deck.pairs[1].faces[0] = {};
    expect(readDocument(HOMEWORK.schema, homework)).toEqual({ cause: 'damaged', detail: 'deck' });
  });

  it('spreads its pairs evenly', () => {
    expect(boardsOf(homeworkOf(wordsOf(14))).map(({ length }) => length / 2)).toEqual([5, 5, 4]);
  });

  it('deals each pair once, however the pairs share their words', () => {
    const word = fc.constantFrom(...'abcdef');
    const rows = fc.array(fc.tuple(word, word), { minLength: 1, maxLength: 30 });
    const property = fc.property(rows, fc.integer({ min: 2, max: 12 }), (list, size) => {
      const homework = homeworkOf(list, { size });
      const boards = boardsOf(homework);
      const dealt = boards.flat().filter(({ side }) => side === 0);
      expect(dealt.map(({ pair }) => pair)).toEqual(
        jasmine.arrayWithExactContents(homework.deck.pairs.map(({ id }) => id)),
      );
      expect(Math.max(...boards.map(({ length }) => length))).toBeLessThanOrEqual(2 * size);
    });
    fc.assert(property, { seed: 16, numRuns: 60 });
  });
});

describe('An attempt', () => {
  const homework = homeworkOf(wordsOf(6), { size: 3 });
  const fresh = newAttempt(homework, 'Ann', 'seed');

  it('brings back a board as it was left', () => {
    const [one, other, third] = pairsAt(homework, fresh);
    const { position, log } = gameFor(
      homework,
      turn(homework, turn(homework, fresh, one), other, third),
    );
    expect([position.owners.filter((owner) => owner === 0).length, log.length]).toEqual([2, 6]);
  });

  it('is given up if it is for other homework, or for boards that this lacks', () => {
    const other = newAttempt(homeworkOf(wordsOf(6)), 'Ann', 'seed');
    const kept = [fresh, other, { ...fresh, cleared: 2 }, { ...fresh, misses: [] }];
    expect(kept.filter((attempt) => canGoOn(homework, boardsOf(homework), attempt))).toEqual([
      fresh,
    ]);
  });

  it('ends with the misses of each pair, and the time of all boards', () => {
    const [one, other] = pairsAt(homework, fresh);
    const missed = turn(homework, turn(homework, fresh, one, other), one, other);
    const half = clearBoard(homework, missed);
    expect(resultOfAttempt(half)).toBeNull();

    const { name, misses, elapsed } = resultOfAttempt(clearBoard(homework, half));
    expect([name, elapsed, misses[one]]).toEqual(['Ann', 8000, 2]);
    expect(misses.filter(Boolean).length).toBe(1);
  });

  it('face down, counts no miss that was only a guess', () => {
    const hidden = homeworkOf(wordsOf(3), { open: false });
    const guessed = turn(hidden, newAttempt(hidden, 'Bo', 'seed'), '0', '1');
    const forgot = turn(hidden, guessed, '1', '2');
    expect(resultOfAttempt(clearBoard(hidden, forgot)).misses).toEqual([0, 1, 0]);
  });
});
