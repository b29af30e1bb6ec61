import { createHash } from 'node:crypto';
import { basename } from 'node:path';
import { build, transform, type Plugin } from 'esbuild';
import manifest from '../../package.json' with { type: 'json' };
import { COMPACT, standalone, textOf } from './compile.ts';
import { bundlesOf, closure, ESSENTIAL } from './parts.ts';

/** Has Chromium compile all of a script on another thread while it loads. */
export const COMPILE_HINT = '//# allFunctionsCalledOnLoad\n';

/**
 * The page as classic scripts, the only kind that runs from disk. esbuild splits only modules, so
 * its chunks are converted: those needed at start-up join into one script, the rest into parts.
 */
export async function bundlePage(plugins: Plugin[]) {
  const { outputFiles, metafile } = await build({
    ...COMPACT,
    entryPoints: { app: 'src/main.ts', trimmed: 'trimmed' },
    bundle: true,
    splitting: true,
    format: 'esm',
    loader: { '.wasm': 'binary' },
    plugins,
    outdir: '.',
    metafile: true,
    write: false,
  });
  const chunks = metafile.outputs;
  const texts = new Map(outputFiles.map(({ path, text }) => [basename(path), text]));
  const bundles = bundlesOf(chunks);

  // Chunks go by number. Data comes first, so that its parts stay the same when only code changes.
  const isData = (chunk: string) => /^(built|homework):/.test(chunks[chunk]?.entryPoint ?? '');
  const names = [...texts.keys()].sort((one, other) => Number(isData(other)) - Number(isData(one)));
  const numberOf = (chunk: string) => names.indexOf(chunk);
  const partOf = (chunk: string) => bundles.get(chunk) ?? numberOf(chunk);
  const hash = createHash('sha256').update([...texts.values(), ...bundles].join());
  const suffix = `-${hash.digest('hex').slice(0, 8)}.js`;

  /** Code beyond Home may name any message or icon, so it runs after the rest of those. */
  function loading(wanted: string) {
    const isSelfSufficient =
      isData(wanted) || partOf(wanted) === 'home' || partOf(wanted) === 'app';
    const run = isSelfSufficient ? [wanted] : ['trimmed.js', wanted];
    const parts = new Set(run.flatMap((chunk) => closure(chunks, chunk)).map(partOf));
    parts.delete('app');
    return `flipside.load(${JSON.stringify([...parts].sort())},${run.map(numberOf).join()})`;
  }

  const source = (chunk: string) =>
    (texts.get(chunk) ?? '').replace(/\bimport\("\.\/([^"]+)"\)/g, (_, name: string) =>
      loading(name),
    );

  async function factory(chunk: string) {
    const { code } = await transform(source(chunk), { ...COMPACT, format: 'cjs' });
    const linked = code.replace(
      /\brequire\("\.\/([^"]+)"\)/g,
      (_, name: string) => `require(${numberOf(name)})`,
    );
    return `${numberOf(chunk)}(module,require){${linked}}`;
  }

  const chunksOf = (part: string | number) => names.filter((chunk) => partOf(chunk) === part);
  const parts: Record<string, string> = {};
  for (const part of new Set(names.map(partOf).filter((each) => each !== 'app'))) {
    const factories = await Promise.all(chunksOf(part).map(factory));
    const hint = part === 'home' ? COMPILE_HINT : '';
    parts[`parts/${part}${suffix}`] =
      `${hint}flipside.define(${JSON.stringify(part)},{${factories.join()}})`;
  }
  const shared = chunksOf('app')
    .filter((name) => name !== 'app.js')
    .map((name) => ({ name, number: numberOf(name), exports: chunks[name]?.exports ?? [] }));
  return {
    loader: await standalone('scripts/build/loader.ts', { SUFFIX: JSON.stringify(suffix) }),
    script: await join(shared, source),
    parts,
    essential: ESSENTIAL.map((name) => `parts/${name}${suffix}`),
    inputs: Object.keys(metafile.inputs),
  };
}

/** The start-up chunks as one script, which offers the shared ones to the parts. */
async function join(
  shared: { name: string; number: number; exports: string[] }[],
  source: (chunk: string) => string,
): Promise<string> {
  const imports = shared.map(({ name, number }) => `import * as chunk${number} from './${name}';`);
  const factories = shared.map(({ number, exports }) => {
    const fields = exports.map((name) => `${name}: chunk${number}.${name}`);
    return `${number}: (module) => module.exports = {${fields.join()}}`;
  });
  const contents = `${source('app.js')}${imports.join('')}flipside.define('app', {${factories.join()}});`;
  const chunks: Plugin = {
    name: 'chunks',
    setup(bundler) {
      bundler.onResolve({ filter: /\.js$/ }, ({ path }) => ({ path, namespace: 'chunk' }));
      bundler.onLoad({ filter: /./, namespace: 'chunk' }, ({ path }) => ({
        contents: source(basename(path)),
      }));
    },
  };
  const options = { ...COMPACT, stdin: { contents, resolveDir: '.' }, bundle: true };
  const { outputFiles } = await build({ ...options, plugins: [chunks], write: false });
  return textOf(outputFiles);
}

/** The `flipside` command. The package's dependencies are installed beside it. */
export async function bundleCommand(outfile = 'bin/flipside.js') {
  const options = {
    entryPoints: ['src/host/main.ts'],
    external: Object.keys(manifest.dependencies),
  };
  await build({ ...options, outfile, bundle: true, platform: 'node', format: 'esm' });
}
