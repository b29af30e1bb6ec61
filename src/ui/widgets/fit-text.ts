// Shrinks a card's text until it is whole, by laying it out. All that are due are fitted together,
// so the number of layouts does not grow with the number of cards.

/** Below this many px, a word is better broken than made smaller. */
const LEAST_READABLE = 10;

/** Halvings of the search, which end within 1% of the largest size. */
const STEPS = 7;

/** The share of a face's height that text may take: alone, and under a picture. */
const ROOM = { alone: 0.88, caption: 0.45 };

const SOFT_HYPHEN = '\u00ad';

const due = new Set<HTMLElement>();
const changes = new MutationObserver((records) => {
  for (const { target } of records) {
    fitSoon((target instanceof Element ? target : target.parentElement)?.closest('.words'));
  }
});
// Fitting lays the page out anew, which an observer's own callback must not.
const resizes = new ResizeObserver((entries) =>
  requestAnimationFrame(() => entries.forEach(({ target }) => refit(target))),
);
const fittedFor = new WeakMap<Element, string>();
const shapeOf = (face: Element) => `${face.clientWidth} ${face.clientHeight}`;

function refit(face: Element) {
  if (!face.isConnected) resizes.unobserve(face);
  else if (fittedFor.get(face) !== shapeOf(face)) fitSoon(face.querySelector('.words'));
}

/** Keeps a `.words` element fitted to its face, as its content or the card's size changes. */
export function keepFitted(words: Element | undefined) {
  if (!words) return;
  changes.observe(words, { characterData: true, childList: true, subtree: true });
  fitSoon(words);
}

function fitSoon(words: Element | null | undefined) {
  if (due.size === 0) queueMicrotask(fitDue);
  if (words instanceof HTMLElement) due.add(words);
}

const sizeOf = (words: HTMLElement) => parseFloat(getComputedStyle(words).fontSize);
const scale = (words: HTMLElement, share: number) =>
  words.style.setProperty('--fit', String(share));

function fits({ parentElement: face, scrollWidth, clientWidth, offsetHeight }: HTMLElement) {
  const room = (face?.clientHeight ?? 0) * (face?.querySelector('img') ? ROOM.caption : ROOM.alone);
  return scrollWidth <= clientWidth && offsetHeight <= room;
}

/** Gives each text the largest size that fits, up to a share of the size that its style allows. */
function shrink(texts: { words: HTMLElement; most: number }[]) {
  for (const { words, most } of texts) scale(words, most);
  const searches = texts
    .filter(({ words }) => !fits(words))
    .map(({ words, most }) => ({ words, low: 0.02, high: most }));
  for (let step = 0; step < STEPS && searches.length > 0; step++) {
    for (const { words, low, high } of searches) scale(words, (low + high) / 2);
    for (const search of searches) {
      search[fits(search.words) ? 'low' : 'high'] = (search.low + search.high) / 2;
    }
  }
  for (const { words, low } of searches) scale(words, low);
}

function textsIn(words: HTMLElement): Text[] {
  const own = (parent: Node): Text[] =>
    [...parent.childNodes].flatMap((node) =>
      node instanceof Text ? node : node instanceof HTMLElement ? own(node) : [],
    );
  return own(words);
}

/** A text with a place to break between the letters of each word that is wider than its line. */
function hyphenated(text: Text, line: number): string {
  const range = new Range();
  return text.data.replace(/[\p{L}\p{M}\p{N}]{6,}/gu, (word, start: number) => {
    range.setStart(text, Math.max(0, start - 1));
    range.setEnd(text, Math.min(text.length, start + word.length + 1));
    const widest = Math.max(...Array.from(range.getClientRects(), ({ width }) => width));
    return widest > line ? word.replace(/(?<=.{3})(?=[^\p{M}].{2})/gu, SOFT_HYPHEN) : word;
  });
}

/** Goes back to the least readable size, and breaks the words that do not fit at that. */
function hyphenate(all: HTMLElement[]) {
  const texts = all.map((words) => {
    const share = Number(words.style.getPropertyValue('--fit'));
    return { words, most: Math.min(1, (share * LEAST_READABLE) / sizeOf(words)) };
  });
  for (const { words, most } of texts) scale(words, most);
  const broken = all.flatMap((words) =>
    textsIn(words).map((text) => ({
      text,
      data: hyphenated(text, words.getBoundingClientRect().width),
    })),
  );
  for (const { text, data } of broken) text.data = data;
  shrink(texts);
}

function fitDue() {
  const all = [...due].filter(({ isConnected }) => isConnected);
  due.clear();
  for (const text of all.flatMap(textsIn)) text.data = text.data.replaceAll(SOFT_HYPHEN, '');
  shrink(all.map((words) => ({ words, most: 1 })));
  hyphenate(
    all.filter((words) => sizeOf(words) < LEAST_READABLE && words.clientWidth > 3 * LEAST_READABLE),
  );
  for (const face of all.flatMap(({ parentElement }) => parentElement ?? [])) {
    fittedFor.set(face, shapeOf(face));
    resizes.observe(face);
  }
  changes.takeRecords(); // the hyphens are no news
  for (const words of all) words.dispatchEvent(new Event('fitted', { bubbles: true }));
}
