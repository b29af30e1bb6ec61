import { libraryKey } from '../media.ts';
import { otherNumbers, termOf, termsOf, withoutAccents, type Term } from './terms.ts';

/** What a picture is called in one language. A learner's words for it, if any, have commas between. */
export type Labels = [words: string, name: string, ...keywords: string[]];

/** How well a word fits a picture, by what it is to the picture. */
const FIT = { word: 11, name: 9, keyword: 3 };

/** The most that a keyword gains by being part of the name, as "apple" is of "green apple". */
const IN_NAME = 3;

/** What remains of a fit where the word is not quite the picture's. */
const DOUBT = {
  number: 0.8, // one is the plural of the other
  bareVerb: 0.75, // "swim" may be "to swim"
  noVerb: 0.2, // "to watch" is hardly a watch
};

/** From this fit on, the word is what the picture is called. No keyword reaches it. */
export const NAMED = FIT.name * DOUBT.number;

/** The most that a picture's place among the plainest adds. It settles what is otherwise equal. */
const PLAINNESS = 1;

/** Picture keys, each with how well it fits. */
export type Fits = Map<string, number>;

export const bestFirst = (fits: Fits): string[] =>
  [...fits].sort(([, one], [, other]) => other - one).map(([picture]) => picture);

const raise = (fits: Fits, picture: string, fit: number) =>
  fits.set(picture, Math.max(fit, fits.get(picture) ?? 0));

interface Entry extends Term {
  picture: string;
  fit: number;
}

function entriesOf(picture: string, [words, name, ...keywords]: Labels, lang: string): Entry[] {
  const named = termOf(name, lang);
  // The more keywords a picture has, the less each of them says of it.
  const crowding = Math.min(1, keywords.length / 20);
  const keyword = (text: string) => {
    const term = termOf(text, lang);
    const share = named.word.includes(term.word) ? term.word.length / named.word.length : 0;
    return { ...term, fit: FIT.keyword + IN_NAME * share - crowding };
  };
  return [
    ...termsOf(words, lang).map((term) => ({ ...term, fit: FIT.word })),
    { ...named, fit: FIT.name },
    ...keywords.map(keyword),
  ].flatMap((entry) => (entry.word ? { ...entry, picture } : []));
}

/** The library's pictures by their words in one language. The plainest pictures come first. */
export function createDictionary(lang: string, pictures: string[], labels: Labels[]) {
  const names = new Map<string, string>();
  const entries = new Map<string, Entry[]>();
  labels.forEach((own, index) => {
    const picture = libraryKey(pictures[index] ?? '');
    const plainness = PLAINNESS * (1 - index / pictures.length);
    names.set(picture, own[1] || own[0]);
    for (const entry of entriesOf(picture, own, lang)) {
      const others = entries.get(entry.word) ?? [];
      entries.set(entry.word, [...others, { ...entry, fit: entry.fit + plainness }]);
    }
  });

  /** The pictures that a whole text may mean. */
  function lookUp(text: string): Fits {
    const fits: Fits = new Map();
    function add(found: Entry[], shareOf: (entry: Entry) => number) {
      for (const entry of found) raise(fits, entry.picture, entry.fit * shareOf(entry));
    }
    for (const { word, isVerb } of termsOf(text, lang)) {
      const doubt = isVerb ? DOUBT.noVerb : DOUBT.bareVerb;
      add(entries.get(word) ?? [], (entry) => (entry.isVerb === isVerb ? 1 : doubt));
      const others = otherNumbers(word, lang).flatMap((other) => entries.get(other) ?? []);
      add(
        others.filter((entry) => !isVerb && !entry.isVerb),
        () => DOUBT.number,
      );
    }
    return fits;
  }

  /** The same for what has been typed so far, which may be part of a word. */
  function search(text: string): Fits {
    const fits = lookUp(text);
    const typed = withoutAccents(termOf(text, lang).word);
    for (const [word, found] of typed ? entries : []) {
      const place = withoutAccents(word).indexOf(typed);
      if (place < 0) continue;
      // A word counts for as much as has been typed of it, and less if that is not its start.
      const share = ((place === 0 ? 0.9 : 0.3) * typed.length) / word.length;
      for (const { picture, fit } of found) raise(fits, picture, fit * share);
    }
    return fits;
  }

  return { lookUp, search, nameOf: (picture: string) => names.get(picture) };
}
export type Dictionary = ReturnType<typeof createDictionary>;

/** What a find counts for in any language but the first. */
const SECOND_LANGUAGE = 0.6;

/** The pictures for a search in several languages, the best first. */
export function searchAll(dictionaries: Dictionary[], text: string): string[] {
  const all: Fits = new Map();
  for (const [index, { search }] of [...new Set(dictionaries)].entries()) {
    for (const [picture, fit] of search(text)) {
      raise(all, picture, index ? fit * SECOND_LANGUAGE : fit);
    }
  }
  return bestFirst(all);
}
