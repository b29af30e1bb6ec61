import { basename } from 'node:path';
import { build, transform, type Plugin } from 'esbuild';
import { dependencies } from '../../package.json';
import type { Files } from './art.ts';
import { COMPACT } from './options.ts';

/** The parts that it takes to choose, play and end a game, by the modules that they start from. */
const ESSENTIAL =
  /english|built:worker|src\/(screens\/(home|setup|game)\/|app\/self-voicing|ui\/|decks\/drills|device\/(?!capture|scanner|photos))/;

/**
 * The page as classic scripts, the only kind that runs from disk. esbuild splits only modules, so
 * its chunks are converted: those needed at start-up join into `app.js`, the rest become parts.
 */
export async function bundlePage(plugins: Plugin[]) {
  const { outputFiles, metafile } = await build({
    ...COMPACT,
    entryPoints: { app: 'src/main.ts', english: 'english' },
    bundle: true,
    splitting: true,
    format: 'esm',
    loader: { '.wasm': 'binary' },
    plugins,
    outdir: '.',
    metafile: true,
    write: false,
  });
  const texts = new Map(outputFiles.map(({ path, text }) => [`./${basename(path)}`, text]));

  /** A chunk and, after it, all that it imports outright. */
  function closure(name: string, found = new Set<string>()): string[] {
    found.add(name);
    for (const { path, kind } of metafile.outputs[basename(name)]?.imports ?? []) {
      if (kind === 'import-statement' && !found.has(`./${path}`)) closure(`./${path}`, found);
    }
    return [...found];
  }
  const startup = closure('./app.js');
  const isPart = (name: string) => !startup.includes(name);
  const source = (name: string) =>
    (texts.get(name) ?? '').replace(/\bimport\("(\.\/[^"]+)"\)/g, (_, part: string) => {
      return `flipside.load(...${JSON.stringify(closure(part).filter(isPart))})`;
    });

  const parts: Files = {};
  for (const name of [...texts.keys()].filter(isPart)) {
    const { code } = await transform(source(name), { ...COMPACT, format: 'cjs' });
    parts[`parts/${basename(name)}`] = `flipside.factories["${name}"]=(module,require)=>{${code}}`;
  }
  const essential = Object.entries(metafile.outputs)
    .filter(([, { entryPoint = '' }]) => ESSENTIAL.test(entryPoint))
    .flatMap(([name]) => closure(`./${name}`).filter(isPart));
  return {
    essential: essential.map((name) => `parts/${basename(name)}`),
    script: await join(startup.slice(1), source),
    parts,
    inputs: Object.keys(metafile.inputs),
  };
}

/** The start-up chunks as one script, which offers the shared ones to the parts. */
async function join(shared: string[], source: (name: string) => string): Promise<string> {
  const contents = `
    import { installLoader } from './scripts/build/loader.ts';
    ${shared.map((name, index) => `import * as chunk${index} from '${name}';`).join('')}
    installLoader({ ${shared.map((name, index) => `'${name}': chunk${index}`).join()} }, './english.js');
    ${source('./app.js')}`;
  const chunks: Plugin = {
    name: 'chunks',
    setup(bundler) {
      bundler.onResolve({ filter: /\.js$/ }, ({ path }) => ({ path, namespace: 'chunk' }));
      bundler.onLoad({ filter: /./, namespace: 'chunk' }, ({ path }) => ({
        contents: source(path),
      }));
    },
  };
  const options = { ...COMPACT, stdin: { contents, resolveDir: '.' }, bundle: true };
  const { outputFiles } = await build({ ...options, plugins: [chunks], write: false });
  return outputFiles.map(({ text }) => text).join('');
}

/** The `flipside` command. The package's dependencies are installed beside it. */
export async function bundleCommand(outfile = 'bin/flipside.js') {
  const options = { entryPoints: ['src/host/main.ts'], external: Object.keys(dependencies) };
  await build({ ...options, outfile, bundle: true, platform: 'node', format: 'esm' });
}
