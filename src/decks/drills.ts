import { range } from '../common/list.ts';
import { pair } from './built-in.ts';

const written = (front: string, back: string | number) =>
  pair(front, { text: front }, { text: String(back) });

/** Every sum from `from` to 10, each once: 2 + 3, but not 3 + 2. */
const everySum = (from: number, sign: string, solve: (a: number, b: number) => number) =>
  range(11)
    .slice(from)
    .flatMap((a) =>
      range(11)
        .slice(a)
        .map((b) => written(`${a} ${sign} ${b}`, solve(a, b))),
    );

/** The pairs of the decks that need no pictures or words. */
export const DRILLS = {
  sums: () => everySum(1, '+', (a, b) => a + b),
  times: () => everySum(2, '×', (a, b) => a * b),
  letters: () =>
    range(26).map((n) => written(String.fromCharCode(65 + n), String.fromCharCode(97 + n))),
};
