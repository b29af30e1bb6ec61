/** A run of a side's text. It is plain unless it has a formula or a reading. */
export interface Piece {
  text: string; // as typed, or for a reading the word beneath it
  tex?: string;
  reading?: string;
}

const { raw } = String;

/** A formula that nothing encloses may nest its braces this deep. */
const DEEPEST = 6;

const braces = (depth: number): string =>
  raw`\{(?:[^{}]${depth > 1 ? `|${braces(depth - 1)}` : ''})*\}`;

/** A run of more letters than "sin" or "cm" has is a word. */
const LETTERS = raw`(?<![\p{sc=Latin}\\])[a-zA-Z]{1,3}(?!\p{sc=Latin})`;
const TERM = raw`(?:\\[a-zA-Z]+(?:\[\d\])?|${braces(DEEPEST)}|\^[-−+]?|[.,](?=\d)|[\d()_π]|${LETTERS})+`;
const SIGN = raw`(?:[-+−×÷·*/=<>]|\\(?:times|cdot|div|pm)\b)`;

/** Each kind of notation: its pattern, and the piece that it makes. The first that fits wins. */
const KINDS: [pattern: string, piece: (text: string) => Piece][] = [
  [raw`\$\$.+?\$\$|\\\(.+?\\\)|\\\[.+?\\\]`, (text) => ({ text, tex: text.slice(2, -2) })],
  // Prices are told from a formula by the spaces inside, or the digits outside, their dollar signs.
  [
    raw`(?<![\w\\$])\$(?![\s$])(?:\\.|[^\\$])+(?<!\s)\$(?!\d)`,
    (text) => ({ text, tex: text.slice(1, -1) }),
  ],
  // Anki marks where a word begins by a space, which Japanese and Chinese do not want to see.
  [raw`(?:(?<=[\]\u2e80-\u9fff]) )?\p{sc=Han}+\p{sc=Hiragana}*\[\p{L}[^\[\]\n]*\]`, withReading],
  [raw`[-−]?${TERM}(?: ?${SIGN} ?[-−]?${TERM})*`, bareFormula],
];

const NOTATION = new RegExp(KINDS.map(([pattern]) => `(${pattern})`).join('|'), 'gsu');

function withReading(typed: string): Piece {
  const [text = '', reading] = typed.trim().split(/[[\]]/);
  return { text, reading };
}

/** With a command, this is TeX. With a mere power, it is typed as into a calculator. */
function bareFormula(text: string): Piece {
  if (/\\[a-z]{2}/i.test(text)) return { text, tex: text };
  if (!/[\da-zπ)}]\^[-−+]?[\da-zπ({]/i.test(text)) return { text };
  const tex = text
    .replace(/\^(?:([-−+]?\d+(?:[.,]\d+)?|[-−][a-z])|\(([^()]*)\))/g, '^{$1$2}')
    .replace(/(?<![a-z])(?:sin|cos|tan|log|ln)(?![a-z])/g, '\\$&');
  return { text, tex };
}

const isPlain = ({ tex, reading }: Piece) => (tex ?? reading) === undefined;

/** Cuts a text into its formulae, its words with readings, and what lies between. */
export function piecesOf(text: string): Piece[] {
  const pieces: Piece[] = [];
  let done = 0;
  for (const match of text.matchAll(NOTATION)) {
    const piece = KINDS.find((_, kind) => match[kind + 1])?.[1](match[0]);
    if (!piece || isPlain(piece)) continue;
    pieces.push({ text: text.slice(done, match.index) }, piece);
    done = match.index + match[0].length;
  }
  return [...pieces, { text: text.slice(done) }].filter((piece) => piece.text);
}
