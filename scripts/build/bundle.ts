import { createHash } from 'node:crypto';
import { basename } from 'node:path';
import { build, transform, type Plugin } from 'esbuild';
import { dependencies } from '../../package.json';
import { bundlesOf, closure, ESSENTIAL } from './bundles.ts';
import { COMPACT } from './options.ts';

/**
 * The page as classic scripts, the only kind that runs from disk. esbuild splits only modules, so
 * its chunks are converted: those needed at start-up join into `app.js`, the rest into parts.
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
  const startup = closure(chunks, 'app.js');
  const bundles = bundlesOf(chunks, startup);

  // Chunks go by number, so every part belongs to one build alone.
  const numbers = [...new Set([...startup, ...texts.keys()])];
  const hash = createHash('sha256').update([...texts.values(), ...bundles].join());
  const suffix = `-${hash.digest('hex').slice(0, 8)}.js`;
  const partOf = (chunk: string) => bundles.get(chunk) ?? numbers.indexOf(chunk);

  const source = (chunk: string) =>
    (texts.get(chunk) ?? '').replace(/\bimport\("\.\/([^"]+)"\)/g, (_, wanted: string) => {
      const needs = closure(chunks, wanted).filter((each) => !startup.includes(each));
      return `flipside.load(${numbers.indexOf(wanted)},${JSON.stringify([...new Set(needs.map(partOf))].sort())})`;
    });

  const parts: Record<string, string> = {};
  for (const chunk of numbers.slice(startup.length)) {
    const { code } = await transform(source(chunk), { ...COMPACT, format: 'cjs' });
    const linked = code.replace(
      /\brequire\("\.\/([^"]+)"\)/g,
      (_, name: string) => `require(${numbers.indexOf(name)})`,
    );
    const path = `parts/${partOf(chunk)}${suffix}`;
    parts[path] ??= `flipside.arrived.add(${JSON.stringify(partOf(chunk))});`;
    parts[path] += `flipside.factories[${numbers.indexOf(chunk)}]=(module,require)=>{${linked}};`;
  }
  const base = `${numbers.indexOf('trimmed.js')}, "${suffix}"`;
  return {
    essential: ESSENTIAL.map((name) => `parts/${name}${suffix}`),
    forHome: ['base', 'home'].map((name) => `parts/${name}${suffix}`),
    script: await join(startup.slice(1), base, source),
    parts,
    inputs: Object.keys(metafile.inputs),
  };
}

/** The start-up chunks as one script, which offers the shared ones to the parts. */
async function join(
  shared: string[],
  base: string,
  source: (name: string) => string,
): Promise<string> {
  const contents = `
    import { installLoader } from './scripts/build/loader.ts';
    ${shared.map((name, index) => `import * as chunk${index} from './${name}';`).join('')}
    installLoader([null, ${shared.map((_, index) => `chunk${index}`).join()}], ${base});
    ${source('app.js')}`;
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
  return outputFiles.map(({ text }) => text).join('');
}

/** The `flipside` command. The package's dependencies are installed beside it. */
export async function bundleCommand(outfile = 'bin/flipside.js') {
  const options = { entryPoints: ['src/host/main.ts'], external: Object.keys(dependencies) };
  await build({ ...options, outfile, bundle: true, platform: 'node', format: 'esm' });
}
