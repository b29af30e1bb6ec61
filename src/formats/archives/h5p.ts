import * as v from 'valibot';
import { isFailure } from '../../common/failure.ts';
import { MAX_TEXT } from '../../game/face.ts';
import type { FileFailure } from '../failure.ts';
import { textOfHtml } from '../lists/html.ts';
import { label, type Reading } from '../reading.ts';
import { readJson } from './json.ts';
import { mediaDeck, type LooseFace } from './media-deck.ts';
import type { Files } from './zip.ts';

/** H5P keeps its texts as HTML, and its editors leave out or null whatever was not filled in. */
const Text = v.fallback(
  v.pipe(
    v.string(),
    v.transform((html) => textOfHtml(html).text.trim().slice(0, MAX_TEXT)),
  ),
  '',
);

const Copyright = v.object({
  title: Text,
  author: Text,
  year: Text,
  license: Text,
  version: Text,
  source: Text,
});

const Asset = v.object({ path: v.string(), copyright: v.fallback(v.nullable(Copyright), null) });
type Asset = v.InferOutput<typeof Asset>;

const Image = v.fallback(v.nullable(Asset), null);
const Audio = v.fallback(v.array(Asset), []); // one sound, perhaps in several formats

const Card = v.pipe(
  v.unknown(),
  v.transform((card) => (v.is(Asset, card) ? { image: card } : card)), // version 1.0
  v.object({
    image: Image,
    imageAlt: Text,
    audio: Audio,
    match: Image,
    matchAlt: Text,
    matchAudio: Audio,
    description: Text,
  }),
);
type Card = v.InferOutput<typeof Card>;

const Content = v.object({ cards: v.optional(v.array(Card), []) });

const Package = v.object({
  mainLibrary: v.string(),
  title: Text,
  authors: v.fallback(v.array(v.object({ name: Text })), []),
  license: Text,
  licenseVersion: Text,
  source: Text,
});

/** Reads an H5P Memory Game. */
export function readH5p(files: Files): Reading | FileFailure {
  const about = readJson(files, 'h5p.json', Package);
  if (isFailure(about)) return about;
  const { mainLibrary, title, authors, license, licenseVersion: version, source } = about;
  if (mainLibrary !== 'H5P.MemoryGame') return { cause: 'other-h5p', detail: label(mainLibrary) };
  const content = readJson(files, 'content/content.json', Content);
  if (isFailure(content)) return content;

  const author = authors.map(({ name }) => name).join(', ');
  const credits = content.cards
    .flatMap(({ image, match, audio, matchAudio }) => [image, match, ...audio, ...matchAudio])
    .flatMap((asset) => (asset?.copyright ? credit(asset.copyright) : []));
  return mediaDeck(files, content.cards.map(facesOf), {
    title,
    credits: [
      ...new Set([...credit({ title, author, year: '', license, version, source }), ...credits]),
    ],
  });
}

function facesOf(card: Card): [LooseFace, LooseFace] {
  const front = face(card.image, card.audio, card.imageAlt || card.description);
  const unlike = card.match !== null || card.matchAudio.length > 0;
  return [
    { ...front, note: card.description },
    unlike ? face(card.match, card.matchAudio, card.matchAlt) : front,
  ];
}

const face = (image: Asset | null, [audio]: Asset[], alt: string): LooseFace => ({
  picture: image ? pathOf(image) : undefined,
  sound: audio && pathOf(audio),
  alt,
});

/** The editor marks a fresh upload with `#tmp`, and some exports keep the mark. */
const pathOf = ({ path }: Asset): string => `content/${path.replace(/#tmp$/, '')}`;

function credit(copyright: v.InferOutput<typeof Copyright>): string[] {
  const { title, author, year, license, version, source } = copyright;
  const terms = license === 'U' ? '' : `${license} ${version}`.trim(); // U is for undisclosed
  if (!author && !terms && !source) return [];
  return [[title, author, year, terms, source].filter(Boolean).join(', ')];
}
