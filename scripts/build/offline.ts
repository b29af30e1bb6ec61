import { readFile } from 'node:fs/promises';
import { Resvg } from '@resvg/resvg-js';
import manifest from '../../data/manifest.json' with { type: 'json' };
import start from '../../data/start.json' with { type: 'json' };
import { standalone } from './compile.ts';
import { integrity, type Files } from './files.ts';

/** What makes the site an installable app. */
export async function appFiles(): Promise<Files> {
  const icon = await readFile('data/icon.svg', 'utf8');
  const png = (value: number) =>
    new Resvg(icon, { fitTo: { mode: 'width', value }, font: { loadSystemFonts: false } })
      .render()
      .asPng();
  return {
    'manifest.json': JSON.stringify(manifest),
    'icon.svg': icon,
    'icon-192.png': png(192),
    'icon-512.png': png(512),
  };
}

/** The first game's pictures, then those of all decks side by side, and then the rest by size. */
function inOrderOfNeed(files: Files): string[] {
  const counts = new Map<string, number>();
  function rank(path: string, { length }: Files[string]) {
    const deck = /^cards\/([^/]+)/.exec(path)?.[1];
    if (deck === undefined) return Object.keys(files).length + length;
    counts.set(deck, (counts.get(deck) ?? 0) + 1);
    return deck === start.deck.id ? 0 : (counts.get(deck) ?? 0);
  }
  return Object.entries(files)
    .map(([path, content]) => ({ path, rank: rank(path, content) }))
    .sort((one, other) => one.rank - other.rank)
    .map(({ path }) => path);
}

/** The service worker, which knows each file by its hash and so can refuse half an update. */
export function serviceWorker(files: Files, essential: string[]): Promise<string> {
  const paths = [...new Set([...essential, ...inOrderOfNeed(files)])];
  const hashes = JSON.stringify(paths.map((path) => [path, integrity(files[path] ?? '')]));
  return standalone('src/offline/worker.ts', {
    FILES: hashes,
    ESSENTIAL: String(new Set(essential).size),
    VERSION: JSON.stringify(integrity(hashes)),
  });
}
