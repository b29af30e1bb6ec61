import * as fc from 'fast-check';
import { columnsFor, coordinate, fitGrid, halfOf, rowsOf } from '../../src/game/grid.ts';
import { SIZES } from '../../src/game/plan.ts';

const AREAS = {
  phone: { width: 376, height: 719 },
  tablet: { width: 786, height: 753 },
  whiteboard: { width: 1500, height: 1060 },
};
const gridOf = (length, split, area) => ({
  cards: { length },
  rules: { split },
  columns: columnsFor(length, split, area),
});

describe('The grid', () => {
  for (const [name, area] of Object.entries(AREAS)) {
    it(`is a full rectangle for the usual sizes on a ${name}`, () => {
      for (const pairs of SIZES.filter((size) => size <= 32)) {
        for (const split of [false, true]) {
          const lengths = rowsOf(gridOf(2 * pairs, split, area)).map(({ length }) => length);
          expect(new Set(lengths).size).withContext(`${pairs} pairs, split: ${split}`).toBe(1);
        }
      }
    });
  }

  it('turns a quarter where that makes the cards larger, and keeps their names', () => {
    const grid = gridOf(24, false, AREAS.whiteboard);
    expect([AREAS.phone, AREAS.whiteboard].map((area) => fitGrid(grid, area).turned)).toEqual([
      true,
      false,
    ]);
    expect(coordinate(grid, 13)).toBe('B3');
  });

  it('never has a question and an answer in one row, and names each card once', () => {
    const side = fc.integer({ min: 200, max: 3000 });
    fc.assert(
      fc.property(fc.integer({ min: 2, max: 100 }), side, side, (pairs, width, height) => {
        const grid = gridOf(2 * pairs, true, { width, height });
        const rows = rowsOf(grid);
        expect(
          rows.every((row) => new Set(row.map((card) => halfOf(grid, card))).size === 1),
        ).toBeTrue();
        expect(new Set(rows.flat().map((card) => coordinate(grid, card))).size).toBe(2 * pairs);
      }),
    );
  });
});
