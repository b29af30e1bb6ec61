import { MAX_TEXT, type Face } from '../../game/face.ts';
import type { RawPair } from '../gather.ts';
import { readCell, VERBATIM } from './cell.ts';
import { clozePairs, hasCloze } from './cloze.ts';
import type { Row } from './row.ts';

/** For each side, the column of its text, and then any others that lend it a picture or sound. */
export type Sides = [[number, ...number[]], [number, ...number[]]];

/** The text of the first cell, and the first picture and sound of any. All others are spare. */
function faceOf(cells: readonly string[], html: boolean | undefined, spare: string[]): Face {
  const parts = cells.map((cell) => readCell(cell, html));
  const face: Face = { text: parts[0]?.text };
  for (const { pictures, sounds } of parts) {
    for (const name of pictures) if ((face.picture ??= name) !== name) spare.push(name);
    for (const name of sounds) if ((face.sound ??= name) !== name) spare.push(name);
  }
  return face;
}

/** The pair that a row gives, or the several that a cloze note does. */
export function pairsOf(row: Row, sides: Sides, html?: boolean, noteColumn?: number): RawPair[] {
  const { line, text, cells, errors } = row;
  const flaw = row.flaw ?? (sides.some(([side]) => errors?.includes(side)) ? 'error' : undefined);

  function pairOf(front: string[], back: string[], isHtml?: boolean): RawPair {
    const spare: string[] = [];
    const faces: RawPair['faces'] = [faceOf(front, isHtml, spare), faceOf(back, isHtml, spare)];
    return { line, text, faces, spare, flaw };
  }

  const cellsOf = (columns: number[]) => columns.map((column) => cells[column] ?? '');
  const [first = '', ...lent] = cellsOf(sides[0]);
  const pair = pairOf([first, ...lent], cellsOf(sides[1]), html);
  const [front] = pair.faces;
  if (noteColumn) front.note = readCell(cells[noteColumn], html).text.slice(0, MAX_TEXT);
  if (flaw || !front.text || !hasCloze(front.text) || first.startsWith(VERBATIM)) return [pair];

  // Media must not give the answer away, so a note that has any is cut up before it is read.
  const hasMedia = Boolean(front.picture ?? front.sound);
  const asked = clozePairs(hasMedia ? first : front.text).map(([question, answer]) =>
    pairOf([question, ...lent], [answer], hasMedia && html),
  );
  return asked.length > 0 ? asked : [{ ...pair, flaw: 'unclear' }];
}
