import * as fc from 'fast-check';
import { setFace } from '../../src/decks/editing.ts';
import { countLosses } from '../../src/decks/losses.ts';
import { CSV_LOSSES, writeCsv } from '../../src/formats/csv-out.ts';
import { readText } from '../../src/formats/read.ts';
import { textDeck } from '../support/games.js';
import { textsOf } from './files.js';

describe('A CSV export', () => {
  it('writes words as they are', () => {
    const csv = writeCsv(textDeck([['Tür', 'say "door"']]));
    expect(csv).toBe('\ufeff"Front","Back"\r\n"Tür","say ""door"""\r\n');
  });

  it('has a column for notes, and counts what it cannot hold', () => {
    const rows = [
      ['a', 'b'],
      ['c', ' '],
      ['e', 'f'],
    ];
    const deck = setFace(0, { note: 'Hi', picture: 'noto/ant.svg' })(textDeck(rows));
    expect(writeCsv(deck)).toBe('\ufeff"Front","Back","Note"\r\n"a","b","Hi"\r\n"e","f",""\r\n');
    expect(countLosses(deck.pairs, CSV_LOSSES, String)).toEqual([
      { cause: 'textless-left-out', detail: '1' },
      { cause: 'text-only', detail: '1' },
    ]);
  });

  it('reads back with its notes, whatever the first pair is', () => {
    const rows = [
      ['German', 'Spanish'],
      ['c', 'd'],
    ];
    const deck = setFace(2, { note: '=1, "two"' })(textDeck(rows));
    const { deck: read, layout } = readText(writeCsv(deck));
    expect([read.pairs, layout.unused]).toEqual([deck.pairs, []]);
  });

  it('marks as text whatever a spreadsheet would convert', () => {
    for (const text of ['007', '1/2', '2+2', '-5', '+1', '=A1', '@A1', 'May 5', 'true']) {
      expect(writeCsv(textDeck([[text, 'x']]))).toContain(`"\u200b${text}"`);
    }
  });

  it('reads back to the very same pairs', () => {
    const pieces = [
      ...'ab1",;\t\n =#\u200b',
      ' - ',
      '1. ',
      '[sound:a]',
      'Front',
      'Back',
      'English',
    ];
    const text = fc
      .string({ unit: fc.constantFrom(...pieces), minLength: 1, maxLength: 5 })
      .filter((each) => each.trim());
    const rows = fc.uniqueArray(fc.tuple(text, text), { minLength: 1, selector: JSON.stringify });
    fc.assert(
      fc.property(rows, (pairs) => {
        const csv = writeCsv(textDeck(pairs));
        expect(textsOf(readText(csv)))
          .withContext(csv)
          .toEqual(pairs);
      }),
      { numRuns: 500 },
    );
  });
});
