import { countOf } from './tally.ts';

/** A bullet or a number that has a side after it, rather than being one. */
const BULLET = /^\s*(?:[•◦▪●·]|[-–*]\s|\(?(\d{1,5})[.)](?![\d.]))\s*(?![\s,;:=|→]|[-–—]\s|$)/;

export const hasBullet = (line: string): boolean => BULLET.test(line);

/** Whether many lines have bullets, or numbers that count up: "3. Oktober" has neither. */
export function isBulleted(lines: readonly string[]): boolean {
  const bullets = lines.map((line) => BULLET.exec(line)).filter((bullet) => bullet !== null);
  const numbers = bullets.flatMap(([, number]) => (number ? [Number(number)] : []));
  const inStep = numbers.filter((number, index) => number - 1 === (numbers[index - 1] ?? 0));
  const counted = countOf(bullets, ([, number]) => !number) + inStep.length;
  const areMany = bullets.length * 2 >= lines.length || (counted > 1 && counted * 3 > lines.length);
  return counted * 2 > bullets.length && areMany;
}

export const withoutBullets = (text: string): string =>
  text.replace(/^.+/gm, (line) => line.replace(BULLET, ''));
