import { render } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { mayHaveNotation } from '../../game/notation.ts';
import { usePlainText } from '../../i18n/names.ts';
import { withSums } from './sums.ts';

let notation: typeof import('../notation/notation.ts') | undefined;

/** Fetches the part that sets formulae and readings. Without it, they are shown as typed. */
export async function loadNotation() {
  notation ??= await import('../notation/notation.ts').catch(() => undefined);
  if (notation) usePlainText(notation.plainText);
  return notation;
}

/** It stays empty until the part is there, so that no markup flashes up. */
function typeset(text: string) {
  const box = document.createElement('span');
  const fill = () => render(notation?.typeset(text) ?? text, box);
  if (notation) fill();
  else void loadNotation().then(fill);
  return box;
}

/** A side's text as players see it. */
export const cardText = (text = '') =>
  guard([text], () => (mayHaveNotation(text) ? typeset(text) : withSums(text)));
