// A card's name is a string, so its formulae are written in one line, as in "√(x² + 1)/2". Screen
// readers and voices say those signs in their own language.

const FLAT = '0123456789+−=()n';
const RAISED = '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾ⁿ';
const LOWERED = '₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎ₙ';

const grouped = (text = ''): string =>
  /^([\d.,]*|.|\([^()]*\))$/u.test(text) ? text : `(${text})`;

function shifted(text = '', shapes: string, mark: string): string {
  const places = Array.from(text.replaceAll(' ', ''), (sign) => FLAT.indexOf(sign));
  if (!places.includes(-1)) return places.map((place) => shapes[place]).join('');
  return /^[′″∘]$/.test(text) ? text.replace('∘', '°') : `${mark}${grouped(text)} `;
}

const raised = (text?: string) => shifted(text, RAISED, '^');
const lowered = (text?: string) => shifted(text, LOWERED, '_');
const scripts = ([base = '', below, above]: string[]) => base + lowered(below) + raised(above);

/** How MathML's elements are written, given their children in one line each. */
const LAYOUTS: Record<string, (parts: string[], element: Element) => string> = {
  mfrac([above, below], element) {
    const hasBar = !element.getAttribute('linethickness')?.startsWith('0');
    return ` ${grouped(above)}${hasBar ? '/' : '; '}${grouped(below)} `;
  },
  msqrt: (parts) => `√${grouped(parts.join(''))} `,
  mroot: ([base, degree]) => ` ${raised(degree)}√${grouped(base)} `,
  msub: scripts,
  munder: scripts,
  msubsup: scripts,
  munderover: scripts,
  msup: ([base, power]) => scripts([base ?? '', '', power ?? '']),
  mtable: (rows) => rows.join('; '),
  mtr: (cells) => cells.join(' '),
  mspace: () => ' ',
  mphantom: () => '',
};

const RELATION = /^[+−±×÷⋅=≠≈<>≤≥→⟶⇌]$/;

function written(element: Element): string {
  const { localName, children, textContent } = element;
  const layout = LAYOUTS[localName];
  if (layout) return layout(Array.from(children, inLine), element);
  if (children.length > 0) return Array.from(children, written).join('');
  return RELATION.test(textContent) ? ` ${textContent} ` : textContent;
}

/** MathML in one line of plain text. */
export const inLine = (element: Element): string =>
  written(element)
    .replace(/\p{Cf}/gu, '')
    .replace(/\s+/g, ' ')
    .replace(/ (?=[₀-₎)]|[⁰-⁾¹²³]+(?![⁰-⁾¹²³√]))|(?<=\() /g, '')
    .trim();
