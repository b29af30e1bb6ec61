import { build, type BuildOptions, type OutputFile, type Plugin } from 'esbuild';

/** How everything that reaches a browser is compiled. */
export const COMPACT = {
  minify: true,
  charset: 'utf8',
  legalComments: 'none', // the notices file carries the licences
  target: ['chrome123', 'firefox128', 'safari17.5'],
} satisfies BuildOptions;

export const textOf = (files: OutputFile[]): string => files.map(({ text }) => text).join('');

/** A script that needs no other, as text. */
export async function standalone(entry: string, define: Record<string, string> = {}) {
  const options = { ...COMPACT, entryPoints: [entry], bundle: true, define };
  return textOf((await build({ ...options, write: false })).outputFiles);
}

/** The source of a module that exports this. */
export const value = (json: unknown) => `export default ${JSON.stringify(json)}`;

export type Modules = Record<string, (argument: string) => string | Promise<string>>;

/** Supplies the modules `<prefix><name>/<argument>`, which exist in no file. */
export const virtualModules = (namespace: string, prefix: string, modules: Modules): Plugin => ({
  name: namespace,
  setup(bundler) {
    bundler.onResolve({ filter: new RegExp(`^${prefix}`) }, ({ path }) => ({
      path: path.slice(prefix.length),
      namespace,
    }));
    bundler.onLoad({ filter: /./, namespace }, async ({ path }) => {
      const [name = '', argument = ''] = path.split('/');
      return { contents: await modules[name]?.(argument), resolveDir: '.' };
    });
  },
});
