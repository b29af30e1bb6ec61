import { textOfHtml } from './html.ts';

/** A zero-width space. In front of a cell it says: this is text, to be taken just as it is. */
export const VERBATIM = '\u200b';

const SOUND = /\[sound:([^[\]]*)\]/g;

/** Anki's other ways to write `\(…\)`. */
const FORMULA = /\[\$\$?\]([^]{0,500}?)\[\/\$\$?\]|\\\[([^]{0,500}?)\\\]/g;

export interface Cell {
  text: string;
  pictures: string[];
  sounds: string[];
}

/** The text of a cell, and the media that it names in Anki's way. */
export function readCell(cell = '', html = false): Cell {
  if (cell.startsWith(VERBATIM)) return { text: cell.slice(1), pictures: [], sounds: [] };
  const { text, pictures, sounds }: Cell = html
    ? textOfHtml(cell.replace(FORMULA, '\\($1$2\\)'))
    : { text: cell, pictures: [], sounds: [] };
  const silent = text.replace(SOUND, (_, name: string) => {
    sounds.push(name);
    return '';
  });
  return { text: silent.trim(), pictures, sounds };
}

/** What a cell says or, failing that, names. */
export const summaryOf = ({ text, pictures, sounds }: Cell): string =>
  text || [...pictures, ...sounds].join(' ');
