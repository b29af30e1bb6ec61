import { Parser } from 'htmlparser2';
import { shifted } from './shifted.ts';

const onItsOwnLine = (text: string) => `\n${text}\n`;
const unseen = () => '';

/** What becomes of the text in an element. In any other it stays as it is. */
const ELEMENTS = new Map<string, (text: string) => string>([
  ...'br hr div p li tr dt dd h1 h2 h3 h4 h5 h6'
    .split(' ')
    .map((name) => [name, onItsOwnLine] as const),
  ['td', (text) => `${text} `],
  ['th', (text) => `${text} `],
  ['sup', (text) => shifted(text, 'sup')],
  ['sub', (text) => shifted(text, 'sub')],
  ['rt', (text) => text && `[${text}]`],
  ['anki-mathjax', (text) => `\\(${text}\\)`],
  ['rp', unseen],
  ['script', unseen],
  ['style', unseen],
]);

/** Far more markup than a card's worth of text needs. Deep nesting is slow to parse. */
const MAX_HTML = 50_000;

/** What a piece of HTML says, and the pictures and sounds that it names. */
export function textOfHtml(html: string): { text: string; pictures: string[]; sounds: string[] } {
  const pictures: string[] = [];
  const sounds: string[] = [];
  if (html.length > MAX_HTML || !/[<&]/.test(html)) return { text: html, pictures, sounds };

  const outer: string[] = []; // the text so far of each element around the one that is open
  let text = '';
  new Parser({
    onopentag(name, { src }) {
      if (src && name === 'img') pictures.push(src);
      if (src && (name === 'audio' || name === 'source')) sounds.push(src);
      // A reading covers all the characters before it, back to a space.
      outer.push(name === 'ruby' && /\p{sc=Han}$/u.test(text.slice(-2)) ? `${text} ` : text);
      text = '';
    },
    ontext: (part) => (text += part),
    onclosetag: (name) => (text = (outer.pop() ?? '') + (ELEMENTS.get(name)?.(text) ?? text)),
  }).end(html);
  const tidy = text.replace(/\s+/g, (gap) => (gap.includes('\n') ? '\n' : ' '));
  return { text: tidy, pictures, sounds };
}

/** Markup at work, as Anki writes it. A lone `<br>` or `a<b` may well be what a deck teaches. */
const MARKUP_IN_USE =
  /[^\s>]<\/(?:b|i|u|em|strong|div|span|font|p|sup|sub|rt)>|\S ?(?:<br ?\/?>|&nbsp;) ?\S|<img src="+[^"]+\.\w{3,4}"/i;

export const usesHtml = (text: string): boolean => MARKUP_IN_USE.test(text);

export const mayBeHtml = (text: string): boolean => /<\/?[a-z][^<>]*>|&#?\w+;/i.test(text);
