import { build, type Plugin } from 'esbuild';
import english from '../../data/messages/en.json';

/** The code that runs at start-up, without its messages and what it loads later. */
async function startupCode(): Promise<string> {
  const alone: Plugin = {
    name: 'alone',
    setup(bundler) {
      bundler.onResolve({ filter: /./ }, ({ path, kind }) => {
        const isLeftOut = kind === 'dynamic-import' || !/^\..*\.ts$/.test(path);
        return isLeftOut ? { external: true } : undefined;
      });
    },
  };
  const options = { entryPoints: ['./src/main.ts'], bundle: true, format: 'esm' as const };
  const { outputFiles } = await build({ ...options, plugins: [alone], write: false });
  return outputFiles.map(({ text }) => text).join('');
}

/** Whether code names a message: outright, by its group, or an error by its cause. */
export function names(code: string, key: string): boolean {
  const [group = '', name = ''] = key.split('.');
  if (group === 'error') return code.includes(`"${name}"`);
  return code.includes(`"${key}"`) || code.includes(`\`${group}.\${`);
}

/**
 * Leaves in the first script only the English that it names. The module `english` adds the rest,
 * and is run before any other part.
 */
export async function englishInTwo(): Promise<Plugin> {
  const code = await startupCode();
  const those = (areFirst: boolean) =>
    JSON.stringify(
      Object.fromEntries(Object.entries(english).filter(([key]) => names(code, key) === areFirst)),
    );
  return {
    name: 'english',
    setup(bundler) {
      bundler.onLoad({ filter: /messages.en\.json$/ }, () => ({
        contents: `export default ${those(true)}`,
      }));
      bundler.onResolve({ filter: /^english$/ }, ({ path }) => ({ path, namespace: 'english' }));
      bundler.onLoad({ filter: /./, namespace: 'english' }, () => ({
        contents: `import first from './data/messages/en.json'; Object.assign(first, ${those(false)});`,
        resolveDir: '.',
      }));
    },
  };
}
