import { html } from 'lit-html';
import temml from 'temml';
import { isFailure, type Failure } from '../../common/failure.ts';
import { withSums } from '../widgets/sums.ts';
import { inLine } from './in-line.ts';
import { piecesOf, type Piece } from './pieces.ts';
import 'temml/dist/Temml-Local.css';
import './notation.css';

/** No rule or space may be larger than this, in em and in pt. */
const LARGEST: [number, number] = [10, 100];

/** A formula as MathML. The library makes elements, and trusts no link, picture or style in it. */
function formula(tex: string): Element | Failure<'formula'> {
  const box = Object.assign(document.createElement('span'), { className: 'formula' });
  const uncommented = tex.replace(/(?<!\\)%/g, '\\%'); // TeX would drop all that follows
  try {
    temml.render(`\\displaystyle ${uncommented}`, box, { throwOnError: true, maxSize: LARGEST });
    return box;
  } catch {
    return { cause: 'formula', detail: tex };
  }
}

function draw({ text, tex, reading }: Piece) {
  if (reading) return html`<ruby>${text}<rt>${reading}</rt></ruby>`;
  const set = tex && formula(tex);
  return set && !isFailure(set) ? set : withSums(text);
}

/** A text with its formulae and readings set. A faulty formula stays as it was typed. */
export const typeset = (text: string) => piecesOf(text).map(draw);

/** The first formula of a text that cannot be set. */
export const faultIn = (text: string) =>
  piecesOf(text)
    .map(({ tex }) => tex && formula(tex))
    .find((set) => isFailure(set));

const KANA = /^[\p{scx=Hiragana}\p{scx=Katakana}]+$/u;

/** A text without markup. A voice is given a word's kana, as it could misread the word itself. */
export const plainText = (whole: string, use: 'name' | 'voice' = 'name'): string =>
  piecesOf(whole)
    .map(({ text, tex, reading = '' }) => {
      const set = tex && formula(tex);
      if (set && !isFailure(set)) return inLine(set);
      return use === 'voice' && KANA.test(reading) ? reading : text;
    })
    .join('');
