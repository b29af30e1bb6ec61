import type { Face } from './face.ts';
import { withoutMarkup } from './notation.ts';

// A rough measure, by which the texts of one board keep to similar sizes. Cards do the fitting.

/** A text this short, such as a sum, reads best unbroken. */
export const isOneLine = (text: string): boolean => text.length <= 7 && !text.includes('\n');

/** A line is about this many letters high. */
const LINE = 2;

/** Han, kana and hangul: twice as wide as Latin, and a line may break after any of them. */
const SQUARE = /[\u2e80-\ud7af\uff00-\uff60]/g;

/** The side, in letters, of a square that would hold any of these faces' texts. */
export const textWidthOf = (faces: readonly Face[]): number =>
  faces.reduce(
    (widest, { text }) => (text ? Math.max(widest, squareFor(withoutMarkup(text))) : widest),
    0,
  );

function squareFor(text: string): number {
  const spread = text.replace(SQUARE, isOneLine(text) ? 'xx' : 'xx ');
  const words = isOneLine(text) ? [spread] : spread.split(/\s/);
  const lines = text.split('\n').length;
  return Math.max(
    LINE * lines,
    Math.sqrt(LINE * spread.length),
    ...words.map(({ length }) => length),
  );
}
