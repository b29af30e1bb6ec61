import { countOf, most } from './tally.ts';
import { hasSureMark } from './typed.ts';

/** Word's own bullets are a letter o, and private characters of its symbol fonts. */
const SYMBOL = /[•◦▪●·‣➢➤❖\uf020-\uf0ff]|o\t(?=[^\t]*\s[-–—=]\s)|[-–*]\s/;
const LABEL = /\(?(\d{1,5}(?=[.)、](?![\d.]))|(?:[a-z]|[ivx]{2,5})(?=\)\s|\.\t))(?:\.-|[.)、])/;

/** A symbol or a label that has a side after it, rather than being one. */
const BULLET = new RegExp(
  String.raw`^\s*(?:${SYMBOL.source}|${LABEL.source})\s*(?![\s,;:=|→]|[-–—]\s|$)`,
  'i',
);

/** In `1 - uno` the number is a side, so this is a bullet only if a whole pair follows. */
const LOOSE_NUMBER = /^\s*(\d{1,5})(?: ?[-–] |\t)(?=\p{L}[^\t]*$)/u;

const ROMAN = 'i ii iii iv v vi vii viii ix x xi xii xiii xiv xv xvi xvii xviii xix xx'.split(' ');
const SERIES = [Array.from('abcdefghijklmnopqrstuvwxyz'), ROMAN];

const follows = (label: string, before = ''): boolean =>
  Number(label) === Number(before) + 1 ||
  SERIES.some((series) => series[series.indexOf(before) + 1] === label);

/** Whether many lines have symbols, or labels that count up: "3. Oktober" has neither. */
function isUsual(bullet: RegExp, lines: readonly string[]): boolean {
  const bullets = lines.map((line) => bullet.exec(line)).filter((found) => found !== null);
  const labels = bullets.flatMap(([, label]) => label?.toLowerCase() ?? []);
  const inStep = labels.filter((label, index) => follows(label, labels[index - 1]));
  const counted = countOf(bullets, ([, label]) => !label) + inStep.length;
  const areMany = bullets.length * 2 >= lines.length || (counted > 1 && counted * 3 > lines.length);
  return counted * 2 > bullets.length && areMany;
}

/** What begins the lines of a list, if it is bulleted or numbered. */
export function bulletIn(lines: readonly string[]): RegExp | undefined {
  const arePairs = most(lines, (line) => hasSureMark(line.replace(LOOSE_NUMBER, '')));
  return [BULLET, ...(arePairs ? [LOOSE_NUMBER] : [])].find((bullet) => isUsual(bullet, lines));
}

export const withoutBullets = (text: string, bullet: RegExp): string =>
  text.replace(/^.+/gm, (line) => line.replace(bullet, ''));
