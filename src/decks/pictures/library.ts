import { wordLanguages } from 'built:catalog';
import { labels, pictures } from 'built:library';
import { facesOf, type Deck } from '../deck.ts';
import { vocabulary } from '../vocabulary.ts';
import { createDictionary, type Dictionary } from './dictionary.ts';
import { likeliestLanguage } from './terms.ts';

const made = new Map<string, Dictionary>();

/** The dictionary of a language. It is empty if the library has no words in that. */
export async function dictionaryIn(tag: string): Promise<Dictionary> {
  const lang = tag in labels ? tag : tag.replace(/-.*/, '').toLowerCase();
  const loaded = await labels[lang]?.();
  const dictionary = made.get(lang) ?? createDictionary(lang, pictures, loaded?.default ?? []);
  made.set(lang, dictionary);
  return dictionary;
}

/** So many of a side's texts are enough to tell its language. */
const SAMPLE = 100;

/** A side's language: as it was set, or else as its words suggest. `likely` ones win a tie. */
export async function languageOf(deck: Deck, side: number, likely: string[]): Promise<string> {
  const given = deck.sides[side]?.lang;
  if (given) return given;
  const texts = facesOf(deck).flatMap(({ text }, index) => (index % 2 === side && text) || []);
  const known = await Promise.all(
    [...new Set([...likely, ...wordLanguages])].map(async (lang) => ({
      lang,
      isLikely: likely.includes(lang),
      words: Object.values(await vocabulary(lang)),
    })),
  );
  return likeliestLanguage(texts.slice(0, SAMPLE), known);
}
