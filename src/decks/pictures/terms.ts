import grammars from '../../../data/grammar.json' with { type: 'json' };
import { at } from '../../common/list.ts';

/** As much of a language as it takes to see that two entries of word lists mean the same. */
interface Grammar {
  leads: string[]; // articles, and the "to" of a verb
  verb?: string; // a pattern that only verbs fit
  endings?: string[]; // of plurals
}

const grammarOf = (lang: string): Grammar =>
  (grammars as Record<string, Grammar | undefined>)[lang] ?? { leads: [] };

/** A word as it is looked up: in lower case, and without what leads it. */
export interface Term {
  word: string;
  isVerb: boolean;
}

/** What is said about a word and not by it: "(pl.)", a reading, a question mark. */
const ASIDES = /\(.*?\)|\[.*?\]|[^\p{L}\p{M}\p{N}\s'-]/gu;

export function termOf(text: string, lang: string): Term {
  const { leads, verb } = grammarOf(lang);
  const plain = text
    .normalize('NFKC')
    .toLocaleLowerCase(lang)
    .replaceAll('’', "'")
    .replace(ASIDES, '')
    .replace(/[\s-]+/g, ' ')
    .trim();
  const lead = leads.find((each) => plain.startsWith(each)) ?? '';
  const isVerb = verb !== undefined && new RegExp(verb, 'u').test(text.trim());
  return { word: plain.slice(lead.length), isVerb };
}

/** The terms of a side, which may give several: "sofa, couch". Digits alone are not a word. */
export const termsOf = (text: string, lang: string): Term[] =>
  text
    .split(/[,;/\n、，](?![^(]*\))/)
    .map((part) => termOf(part, lang))
    .filter(({ word }) => /\p{L}/u.test(word));

/** Shorter than this, a word without its ending is mostly another word. */
const SHORTEST_STEM = 3;

/** What may be the plural of a singular, or the singular of a plural. */
export const otherNumbers = (word: string, lang: string): string[] =>
  (grammarOf(lang).endings ?? []).flatMap((ending) => {
    const stem = word.endsWith(ending) ? word.slice(0, -ending.length) : '';
    return [
      ...(word.length < SHORTEST_STEM ? [] : [word + ending]),
      ...(stem.length < SHORTEST_STEM ? [] : [stem]),
    ];
  });

/** For a search, in which accents are seldom typed. */
export const withoutAccents = (text: string): string =>
  text.normalize('NFD').replace(/[\u0300-\u036f]/g, '');

/** A language with its commonest words. */
export interface Known {
  lang: string;
  words: string[];
  isLikely: boolean;
}

/** The language whose words are most of these texts, or else the first. */
export function likeliestLanguage(texts: string[], known: Known[]): string {
  const hits = known.map(({ lang, words, isLikely }) => {
    const own = new Set(words.map((word) => termOf(word, lang).word));
    const { length } = texts.filter((text) =>
      termsOf(text, lang).some(({ word }) => own.has(word)),
    );
    // Among so many languages, one word is often some other's by chance.
    return isLikely ? length : length - 1;
  });
  return at(known, hits.indexOf(Math.max(...hits))).lang;
}
