import * as fc from 'fast-check';
import { range } from '../../src/common/list.ts';
import { csvOf } from '../../src/formats/csv-out.ts';
import {
  deckOfHardOnes,
  hardestFirst,
  newMarkbook,
  withResults,
} from '../../src/homework/markbook.ts';
import { readCodes, writeCode } from '../../src/homework/result-code.ts';
import { homeworkOf, resultFor, wordsOf } from '../support/homework.js';

const homework = homeworkOf(wordsOf(30));
const ann = resultFor(homework, 'Annabel Müller', { 3: 2, 17: 1 });
const code = writeCode(ann);

describe('A result code', () => {
  it('takes under 100 characters for 30 pairs', () => {
    expect(code).toMatch(/^FSR1-[\dA-Z]{60,94}$/);
  });

  it('gives back any name and misses, wherever lines are broken', () => {
    const name = fc
      .string({ unit: 'grapheme', maxLength: 12 })
      .filter((text) => /^\P{Cc}{1,40}$/u.test(text) && text.length <= 40);
    const misses = fc.array(fc.nat(31), { minLength: 1, maxLength: 500, size: 'max' });
    const gap = fc.constantFrom('\n', '\r\n> > ', ' ', '\u200b', '\u00ad');
    const property = fc.property(name, misses, gap, fc.integer({ min: 3, max: 80 }), (...parts) => {
      const result = { ...ann, name: parts[0], misses: parts[1] };
      const broken = writeCode(result).replace(new RegExp(`.{${parts[3]}}`, 'g'), `$&${parts[2]}`);
      expect(readCodes(`Here:${broken}thanks 123`)).toEqual([result]);
    });
    fc.assert(property, { seed: 16, numRuns: 100 });
  });

  it('may be typed in small letters, with look-alikes', () => {
    const typed = code.slice(5).toLowerCase().replaceAll('0', 'o').replaceAll('1', 'l');
    expect(readCodes(`fsr1–${typed}`)).toEqual([ann]);
  });

  it('is found without its first letter or its dash, and talk of one is not', () => {
    const texts = [code.slice(1), code.replace('-', ' '), 'My FSR1 code follows'];
    expect(texts.map(readCodes)).toEqual([[ann], [ann], []]);
  });

  it('counts no further than it can', () => {
    const [read] = readCodes(writeCode({ ...ann, elapsed: 1e9, misses: [99] }));
    expect([read.elapsed, read.misses]).toEqual([32_767_000, [31]]);
  });

  it('is damaged by any change, loss or swap of a character', () => {
    const spoilt = range(code.length)
      .slice(5)
      .flatMap((place) => {
        const [before, sign, next, after] = [
          code.slice(0, place),
          code[place],
          code[place + 1] ?? '',
          code.slice(place + 2),
        ];
        const other = sign === 'X' ? 'Y' : 'X';
        return [
          before + other + next + after,
          before + next + after,
          before + next + sign + after,
          before,
        ];
      })
      .filter((text) => text !== code);
    expect(new Set(spoilt.flatMap(readCodes).map(({ cause }) => cause))).toEqual(
      new Set(['code-damaged']),
    );
  });

  it('is named by its sender if it cannot be read, and spoils no other', () => {
    const chat = `[9:01] Bo: ${code.slice(0, 40)}\n[9:02] Ann: ${code}\n[9:03] Cy: FSR2-ABC`;
    expect(readCodes(chat)).toEqual([
      { cause: 'code-damaged', detail: `[9:01] Bo: ${code.slice(0, 24)}…` },
      ann,
      { cause: 'code-newer', detail: '[9:03] Cy: FSR2-ABC…' },
    ]);
  });
});

describe('A markbook', () => {
  const book = withResults(newMarkbook(homework, 0), [
    resultFor(homework, 'Ann', { 3: 9, 5: 1, 8: 1 }),
    resultFor(homework, 'Bo', { 5: 1, 8: 2 }),
    resultFor(homework, 'Cy', { 5: 1 }),
  ]);

  it('counts the same code once, and takes none for other homework', () => {
    const foreign = resultFor(homeworkOf(wordsOf(30), { size: 4 }), 'Di');
    const again = [...book.results, foreign, resultFor(homework, 'Ann')];
    expect(withResults(book, again).results.map(({ name }) => name)).toEqual([
      'Ann',
      'Bo',
      'Cy',
      'Ann',
    ]);
  });

  it('ranks a word by how many missed it, before how often', () => {
    expect(
      hardestFirst(book)
        .slice(0, 4)
        .map(({ index }) => index),
    ).toEqual([5, 8, 3, 0]);
  });

  it('makes a deck of the hard ones', () => {
    const { pairs } = deckOfHardOnes(book, 'Hard', 0);
    expect(pairs.map(({ faces }) => faces[1].text)).toEqual(['Wort 5', 'Wort 8']);
  });

  it('goes into a spreadsheet with names as text and misses as numbers', () => {
    expect(csvOf([['=1+1', 'Ann "A"', 'MAY 5', 2]])).toBe(
      '\ufeff"\u200b=1+1","Ann ""A""","\u200bMAY 5",2\r\n',
    );
  });
});
