import type { Face } from '../../game/face.ts';

/** Han, kana and hangul: twice as wide as Latin, and a line may break after any of them. */
const SQUARE = /[\u2e80-\ud7af\uff00-\uff60]/g;
const BROAD = /[A-ZА-Яmwжмшщю]/g;

/** A text this short, such as a sum, reads best unbroken. */
const ONE_LINE = 7;

/** A text's width in average letters. */
const widthOf = (text: string) => text.length + 0.35 * (text.match(BROAD)?.length ?? 0);

/**
 * The largest font at which a text fills a card, and at which its longest word fits a line, in
 * hundredths of the card. Both are estimates: measuring would cost a layout at every flip.
 */
export function textSizes({ text = '', picture }: Face) {
  const words =
    text.length <= ONE_LINE
      ? [text.replace(SQUARE, 'xx')]
      : text.replace(SQUARE, 'xx ').split(/\s+/);
  const longestWord = Math.max(...words.map(widthOf));
  const [share, largest] = picture ? [0.3, 16] : [1, 56];
  const byArea = 88 * Math.sqrt(share / widthOf(text.replace(SQUARE, 'xx')));
  return {
    byArea: Math.min(largest, byArea),
    byWord: 138 / Math.max(1, longestWord),
  };
}
