import { shifted, type Shift } from '../../lists/shifted.ts';
import type { Element } from '../xml.ts';

const SHIFTS = new Map<string, Shift>([
  ['superscript', 'sup'],
  ['subscript', 'sub'],
]);

/** A character that XML cannot hold is written as in `_x000D_`. */
const unescaped = (text: string): string =>
  text
    .replace(/_x([\da-f]{4})_/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)))
    .replace(/\r\n?/g, '\n');

/** Collects the text of one string or cell after another. Some of its runs may be raised or lowered. */
export function collectText() {
  let collected = '';
  let shift: Shift | undefined;

  function add({ text }: Element) {
    collected += shift ? shifted(text, shift) : text;
  }

  return {
    visitors: {
      'c/v': add,
      'si/t': add,
      'is/t': add,
      'r/t': add,
      'rPr/vertAlign': ({ attributes: { val = '' } }: Element) => (shift = SHIFTS.get(val)),
      'si/r': () => (shift = undefined),
      'is/r': () => (shift = undefined),
    },

    take(): string {
      const text = unescaped(collected);
      collected = '';
      return text;
    },
  };
}
