import { parse } from 'node:path';
import type { Plugin } from 'esbuild';
import start from '../../data/start.json' with { type: 'json' };
import topics from '../../data/topics.json' with { type: 'json' };
import listedLanguages from '../../data/word-languages.json' with { type: 'json' };
import { standalone, value, virtualModules, type Modules } from './compile.ts';
import type { Files } from './files.ts';
import { directionOf } from './languages.ts';
import { BASICS, labelsIn, learnersWords, pictureNames, PICTURES, shelves } from './library.ts';

const WORKERS: Record<string, string> = {
  computer: 'src/ai/worker.ts',
  photos: 'src/device/photo-worker.ts',
};

const shelfLoader = (shelf: object, index: number) =>
  `[${JSON.stringify(Object.keys(shelf).sort()[0])}, () => import("built:shelf/${index}")]`;

/** Supplies the `built:` modules that `src/built.d.ts` describes. */
export function generatedModules(decks: Record<string, Files>, languages: string[]): Plugin {
  const files = Object.entries(decks).map(([id, deck]) => [id, Object.keys(deck)] as const);
  const pictures = files.flatMap(([, names]) => names.map((file) => parse(file).name));
  const firstPictures = files.map(
    ([id, names]) => [id, id === start.deck.id ? names : names.slice(0, 1)] as const,
  );
  const loaders = (langs: string[], kind: string) =>
    `{${langs.map((lang) => `"${lang}": () => import("built:${kind}/${lang}")`).join()}}`;
  const translated = languages.filter((lang) => lang !== 'en');
  const wordLanguages = [...new Set([...listedLanguages, ...languages])];
  const art = shelves();

  const modules: Modules = {
    catalog: () => `
      export const firstPictures = ${JSON.stringify(Object.fromEntries(firstPictures))};
      export const translations = ${loaders(translated, 'language')};
      export const wordLanguages = ${JSON.stringify(wordLanguages)};
      export const wordTopics = ${JSON.stringify(Object.keys(topics))};`,
    pictures: () => value(Object.fromEntries(files)),
    vocabulary: () => `export const words = ${loaders(wordLanguages, 'words')};`,
    words: async (lang) => value(await learnersWords(lang)),
    library: () => `
      export const pictures = ${JSON.stringify(PICTURES)};
      export const labels = ${loaders(wordLanguages, 'labels')};`,
    labels: async (lang) => value(await labelsIn(lang)),
    shelves: () => `export default [${art.map(shelfLoader).join()}];`,
    shelf: (index) => value(art[Number(index)]),
    language: (lang) => `
      export { default as messages } from "./data/messages/${lang}.json";
      export { default as names } from "built:names/${lang}";
      export const dir = "${directionOf(lang)}";`,
    names: async (lang) => value(await pictureNames(lang, [...pictures, ...BASICS])),
    scanner: () => 'export { default as wasm } from "zxing-wasm/reader/zxing_reader.wasm";',
    worker: async (name) => value(await standalone(WORKERS[name] ?? name)),
  };

  return virtualModules('built', 'built:', modules);
}
