import { MAX_TEXT, type Face } from '../../game/face.ts';
import type { RawPair } from '../gather.ts';
import { readCell, VERBATIM } from './cell.ts';
import { clozePairs, hasCloze } from './cloze.ts';
import type { Row } from './row.ts';

/** For each side, the column of its text, and then any others that lend it a picture or sound. */
export type Sides = [[number, ...number[]], [number, ...number[]]];

/** The pair that a row gives, or the several that a cloze note does. */
export function pairsOf(row: Row, sides: Sides, html?: boolean, noteColumn?: number): RawPair[] {
  const { line, text, cells, errors } = row;
  const spare: string[] = [];

  function faceOf(columns: readonly number[]): Face {
    const parts = columns.map((column) => readCell(cells[column], html));
    const face: Face = { text: parts[0]?.text };
    for (const { pictures, sounds } of parts) {
      for (const name of pictures) if ((face.picture ??= name) !== name) spare.push(name);
      for (const name of sounds) if ((face.sound ??= name) !== name) spare.push(name);
    }
    return face;
  }

  const faces: RawPair['faces'] = [faceOf(sides[0]), faceOf(sides[1])];
  if (noteColumn) faces[0].note = readCell(cells[noteColumn], html).text.slice(0, MAX_TEXT);
  const flaw = row.flaw ?? (sides.some(([side]) => errors?.includes(side)) ? 'error' : undefined);
  const pair = { line, text, faces, spare, flaw };

  const front = faces[0].text ?? '';
  if (flaw || !hasCloze(front) || cells[sides[0][0]]?.startsWith(VERBATIM)) return [pair];
  const asked = clozePairs(front).map(([question, answer]): RawPair => ({
    ...pair,
    faces: [{ ...faces[0], text: question }, { text: answer }],
  }));
  return asked.length > 0 ? asked : [{ ...pair, flaw: 'unclear' }];
}
