import { build, type Plugin } from 'esbuild';
import icons from '../../data/icons.json' with { type: 'json' };
import english from '../../data/messages/en.json' with { type: 'json' };
import { textOf } from './compile.ts';
import { HOME } from './parts.ts';

/** The code of start-up and Home, without its messages and what it loads later. */
async function startupCode(): Promise<string> {
  const alone: Plugin = {
    name: 'alone',
    setup(bundler) {
      bundler.onResolve({ filter: /./ }, ({ path, kind }) => {
        if (kind === 'entry-point') return undefined;
        const isLeftOut = kind === 'dynamic-import' || !/^\..*\.ts$/.test(path);
        return isLeftOut ? { external: true } : undefined;
      });
    },
  };
  const entryPoints = ['src/main.ts', ...HOME];
  const options = { entryPoints, outdir: '.', bundle: true, format: 'esm' as const };
  const { outputFiles } = await build({ ...options, plugins: [alone], write: false });
  return textOf(outputFiles);
}

/** Whether code names a message: outright, by its group, or an error by its cause. */
export function usesMessage(code: string, key: string): boolean {
  const [group = '', name = ''] = key.split('.');
  if (group === 'error') return code.includes(`"${name}"`);
  return code.includes(`"${key}"`) || code.includes(`\`${group}.\${`);
}

/** Tables of which start-up needs little, each with a test for whether code names an entry. */
const TABLES = [
  {
    path: 'data/messages/en.json',
    filter: /messages.en\.json$/,
    table: english,
    isNamed: usesMessage,
  },
  {
    path: 'data/icons.json',
    filter: /data.icons\.json$/,
    table: icons,
    isNamed: (code: string, key: string) => code.includes(`"${key}"`),
  },
];

/**
 * Leaves in the first script only the English and the icons that it or Home names. The
 * module `trimmed` adds the rest.
 */
export async function trimTables(): Promise<Plugin> {
  const code = await startupCode();
  const entries = ({ table, isNamed }: (typeof TABLES)[number], areFirst: boolean) =>
    JSON.stringify(
      Object.fromEntries(Object.entries(table).filter(([key]) => isNamed(code, key) === areFirst)),
    );
  const rest = TABLES.map(
    (each, index) =>
      `import table${index} from './${each.path}' with { type: 'json' }; Object.assign(table${index}, ${entries(each, false)});`,
  );
  return {
    name: 'trimming',
    setup(bundler) {
      for (const each of TABLES) {
        bundler.onLoad({ filter: each.filter }, () => ({
          contents: `export default ${entries(each, true)}`,
        }));
      }
      bundler.onResolve({ filter: /^trimmed$/ }, ({ path }) => ({ path, namespace: 'trimmed' }));
      bundler.onLoad({ filter: /./, namespace: 'trimmed' }, () => ({
        contents: rest.join(''),
        resolveDir: '.',
      }));
    },
  };
}
