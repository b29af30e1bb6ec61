import type { Metafile } from 'esbuild';

type Chunks = Metafile['outputs'];

/** What Home starts from, besides the first script. */
export const HOME = ['src/screens/home/home.ts', 'src/storage/decks.ts'];

/** The files that code travels in, by the modules that it starts from. The first to need a chunk has it. */
const BUNDLES = {
  app: /src\/main/,
  home: new RegExp(HOME.join('|')),
  base: /trimmed|built:pictures/,
  play: /src\/(screens\/(game|home)\/|device\/(computer|offline|speaker)|app\/learning|decks\/drills)/,
  family:
    /src\/(screens\/(setup|settings|records|review|people|person|daily|ladder|lock|decks?)\/|app\/self-voicing|ui\/(input|widgets)\/|storage\/)/,
  travel: /src\/(screens\/(room|send|receive)\/|app\/(rooms|files|arrivals)|device\/capture)/,
  class: /src\/(screens\/(assign|homework|class)\/|app\/(classroom|homework-files))/,
  editing: /src\/(screens\/(editor|print)\/|device\/photos)/,
};

/** The bundles that it takes to choose, play and end a game. */
export const ESSENTIAL: (keyof typeof BUNDLES)[] = ['home', 'base', 'play', 'family'];

/** A chunk and, after it, all that it imports outright. */
export function closure(chunks: Chunks, name: string, found = new Set<string>()): string[] {
  found.add(name);
  for (const { path, kind } of chunks[name]?.imports ?? []) {
    if (kind === 'import-statement' && !found.has(path)) closure(chunks, path, found);
  }
  return [...found];
}

/** Each chunk's bundle. One that has none, such as a language or a large library, is a file of its own. */
export function bundlesOf(chunks: Chunks): Map<string, string> {
  const bundles = new Map<string, string>();
  for (const [bundle, starts] of Object.entries(BUNDLES)) {
    const entries = Object.keys(chunks).filter((name) =>
      starts.test(chunks[name]?.entryPoint ?? ''),
    );
    for (const chunk of entries.flatMap((name) => closure(chunks, name))) {
      if (!bundles.has(chunk)) bundles.set(chunk, bundle);
    }
  }
  return bundles;
}
