import { at } from '../../common/list.ts';
import { QUOTED } from './delimited.ts';
import { gapBetween, linesOf, type Row } from './row.ts';
import { chosenShape, SHAPES, shapesIn, type Shape } from './shapes.ts';
import { withoutFormulae } from './typed.ts';

const SAMPLE = { characters: 50_000, lines: 200, width: 1000 };

/** A winner is in doubt below this score, or if another shape gets this share of its score. */
const SURE = 0.6;
const CLOSE = 0.7;

/** The start of a list, with its quoted cells and formulae masked. */
export function sampleOf(text: string): string {
  const masked = text.trimStart().slice(0, SAMPLE.characters).replace(QUOTED, 'q');
  const lines = masked.split('\n', SAMPLE.lines).map((line) => line.slice(0, SAMPLE.width));
  return withoutFormulae(lines.join('\n'));
}

/**
 * Reads the start of a list in every shape, and takes the one whose rows speak for it most. A
 * separator that was chosen narrows the field.
 */
export function findShape(text: string, chosen?: string): { shape: Shape; doubtful: boolean } {
  const sample = sampleOf(text);
  const scored = (shapes: Shape[]) =>
    shapes.map((shape) => ({ shape, score: scoreOf(shape, sample) }));
  const found = scored(shapesIn(linesOf(sample))).filter(({ score }) => score > 0);
  const ranking = [...scored(SHAPES), ...found].sort((one, other) => other.score - one.score);

  const [best, second] = [at(ranking, 0), at(ranking, 1)];
  const separator = chosen ?? best.shape.separator;
  return {
    shape:
      ranking.find(({ shape }) => shape.separator === separator)?.shape ?? chosenShape(separator),
    doubtful: best.score < SURE || second.score >= CLOSE * best.score,
  };
}

/** The mean weight of the rows, titles apart. */
function scoreOf({ split, weigh, needs }: Shape, sample: string): number {
  const rows = split(sample, 1);
  const isTitle = (row: Row, index: number) =>
    /[:：]$/.test(row.text) || (index === 0 && gapBetween(row, rows[1]) > 1);
  const weights = rows
    .filter((row, index) => row.flaw !== 'title' && (weigh(row) > 0 || !isTitle(row, index)))
    .map(weigh);
  const speaking = weights.filter(Boolean).length;
  if (speaking < Math.max(needs.rows, needs.share * weights.length)) return 0;
  return weights.reduce((sum, weight) => sum + weight, 0) / Math.max(1, weights.length);
}
