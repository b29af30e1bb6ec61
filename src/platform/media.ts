import * as v from 'valibot';
import { Media } from '../decks/media.ts';
import { isArt } from '../game/face.ts';
import { reading } from './database.ts';

// Pictures and sounds are flyweights: each is loaded once, and everything else holds its key.

type Source = (key: string) => Media | undefined | Promise<Media | undefined>;

const fromDatabase: Source = async (key) => {
  const stored = await reading((records) => records.get(`media/${key}`)).catch(() => undefined);
  return v.is(Media, stored) ? stored : undefined;
};

const PRELOAD_GAP = 30;

const sources = new Set([fromDatabase]);
const pictures = new Map<string, Loading<HTMLImageElement>>();
const sounds = new Map<string, Loading<HTMLAudioElement>>();

interface Loading<Element> {
  element: Element;
  ready: Promise<unknown>; // settles once the element has its address, or cannot get one
}

/** The address of one of the site's own files. */
export const siteFile = (path: string): string =>
  (document.documentElement.dataset.site ?? '') + path.split('/').map(encodeURIComponent).join('/');

/** Also looks for media here, for a while: in a file not yet imported, or in a room. */
export function borrowMedia(source: Source, signal: AbortSignal) {
  sources.add(source);
  signal.addEventListener('abort', () => sources.delete(source));
}

async function findMedia(key: string): Promise<Media | undefined> {
  for (const source of sources) {
    const media = await source(key);
    if (media) return media;
  }
  return undefined;
}

function load<Element extends { src: string }>(
  dictionary: Map<string, Loading<Element>>,
  key: string,
  create: () => Element,
): Loading<Element> {
  const known = dictionary.get(key);
  if (known) return known;
  const element = create();
  async function giveAddress() {
    if (isArt(key)) {
      element.src = siteFile(`cards/${key}`);
      return;
    }
    const media = await findMedia(key);
    if (media) element.src = URL.createObjectURL(new Blob([media.bytes], media));
    else dictionary.delete(key); // it may arrive later
  }
  const loading = { element, ready: giveAddress() };
  dictionary.set(key, loading);
  return loading;
}

const loadPicture = (key: string) => load(pictures, key, () => new Image());
export const loadSound = (key: string) => load(sounds, key, () => new Audio());

/** Loads pictures one by one, with a breath between: each SVG is parsed on the main thread. */
export async function preloadPictures(keys: string[], signal: AbortSignal) {
  for (const key of new Set(keys)) {
    await new Promise((resolve) => setTimeout(resolve, PRELOAD_GAP));
    if (signal.aborted) return;
    loadPicture(key);
  }
}

/** One more `<img>` of a picture. It shares the dictionary's copy, and so loads nothing. */
export function pictureElement(key: string): HTMLImageElement {
  const { element, ready } = loadPicture(key);
  const copy = Object.assign(new Image(), { alt: '', draggable: false });
  const show = () => {
    if (element.src) copy.src = element.src;
  };
  if (element.src) show();
  else void ready.then(show);
  return copy;
}
