import { readdir, readFile } from 'node:fs/promises';
import { parse } from 'node:path';
import * as v from 'valibot';
import topics from '../../data/topics.json' with { type: 'json' };
import type { Labels } from '../../src/decks/pictures/dictionary.ts';
import { notoPicture } from './art.ts';
import { packageFile, parseJson } from './files.ts';

// The picture library: Noto's emoji, with what CLDR and our own word lists call them.

type Names = Record<string, string>;
const Names = v.record(v.string(), v.string());
const Texts = v.optional(v.array(v.string()));
const Annotations = v.object({
  annotations: v.object({
    annotations: v.record(v.string(), v.object({ tts: Texts, default: Texts })),
  }),
});

/** CLDR leaves out the selector that asks for an emoji in colour. */
const emojiFrom = (codes: string) =>
  String.fromCodePoint(...codes.split('-').map((code) => parseInt(code, 16))).replaceAll(
    '\ufe0f',
    '',
  );

const emojiOf = new Map(
  Object.entries(parseJson(Names, await packageFile('@iconify-json/noto/chars.json'))).map(
    ([codes, picture]) => [picture, emojiFrom(codes)],
  ),
);

async function readAnnotations(lang: string) {
  const { language, script } = new Intl.Locale(lang);
  const folder = script ? `${language}-${script}` : language;
  const file = await packageFile(`cldr-annotations-full/annotations/${folder}/annotations.json`);
  const { annotations } = parseJson(Annotations, file).annotations;
  return (picture: string) => annotations[emojiOf.get(picture) ?? ''];
}

const annotations = new Map<string, ReturnType<typeof readAnnotations>>();

function annotationsIn(lang: string) {
  const reading = annotations.get(lang) ?? readAnnotations(lang);
  annotations.set(lang, reading);
  return reading;
}

/** CLDR's name for each picture that is called after an emoji, such as `fox`. */
export async function pictureNames(lang: string, pictures: string[]): Promise<Names> {
  const annotationOf = await annotationsIn(lang);
  return Object.fromEntries(
    pictures.flatMap((picture) => {
      const name = annotationOf(picture)?.tts?.[0];
      return name ? [[picture, name]] : [];
    }),
  );
}

/** A folder's words for pictures, by language. */
async function readWords(folder: string): Promise<Record<string, Names>> {
  const words: Record<string, Names> = {};
  for (const file of (await readdir(folder)).sort()) {
    const { name, ext } = parse(file);
    if (ext === '.json') {
      words[name] = parseJson(Names, await readFile(`${folder}/${file}`, 'utf8'));
    }
  }
  return words;
}

const ownWords = await readWords('data/words');
const synonyms = await readWords('data/synonyms');

/** The pictures of the word decks. */
export const BASICS = Object.values(topics).flat();

/**
 * A learner's word for each picture of the word decks. CLDR's name will do unless English needs a
 * word of our own: then the name is a description, such as "red apple".
 */
export async function learnersWords(lang: string): Promise<Names> {
  const names = await pictureNames(
    lang,
    BASICS.filter((picture) => !ownWords.en?.[picture]),
  );
  return { ...names, ...ownWords[lang] };
}

/** Noto's groups, those with things that a word list is likely to mean first. */
const GROUPS = [
  'Food & Drink',
  'Animals & Nature',
  'Objects',
  'Travel & Places',
  'Activities',
  'People & Body',
  'Smileys & Emotion',
  'Symbols',
  'Flags',
];

const { categories } = parseJson(
  v.object({ categories: v.record(v.string(), v.array(v.string())) }),
  await packageFile('@iconify-json/noto/metadata.json'),
);
const englishAnnotation = await annotationsIn('en');
const wordCount = (picture: string) => picture.split('-').length;

/** Every picture that has a name, the plainest first. A variant, as in skin tone, has none. */
export const PICTURES = [
  ...new Set([
    ...BASICS,
    ...Object.values(synonyms).flatMap(Object.keys),
    ...GROUPS.flatMap((group) =>
      (categories[group] ?? [])
        .filter((picture) => englishAnnotation(picture) && !picture.endsWith('skin-tone'))
        .sort((one, other) => wordCount(one) - wordCount(other)),
    ),
  ]),
];

/** What each of the pictures is called, in their order. */
export async function labelsIn(lang: string): Promise<Labels[]> {
  const [annotationOf, words] = [await annotationsIn(lang), await learnersWords(lang)];
  return PICTURES.map((picture) => {
    const { tts: [name = ''] = [], default: keywords = [] } = annotationOf(picture) ?? {};
    const own = [words[picture], synonyms[lang]?.[picture]].filter(Boolean).join();
    return [own, name, ...keywords.filter((keyword) => keyword !== name)];
  });
}

/** Large enough that the offline copy needs few requests, small enough to load for one picture. */
const SHELF_BYTES = 100_000;

/** A card gives a picture that is not an SVG file a photo's narrow margin. This makes up the rest. */
const MARGIN = 4;

/** The pictures as SVG, in alphabetical order, cut into shelves that each become a part. */
export function shelves(): Names[] {
  const all: Names[] = [];
  let bytes = 0;
  for (const name of PICTURES.toSorted()) {
    const picture = notoPicture(name, MARGIN);
    (all[Math.floor(bytes / SHELF_BYTES)] ??= {})[name] = picture;
    bytes += picture.length;
  }
  // One huge picture can span the place of a whole shelf.
  return all.filter(Boolean);
}
