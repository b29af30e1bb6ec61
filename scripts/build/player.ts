import { extname } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build, type Plugin } from 'esbuild';
import english from '../../data/messages/en.json' with { type: 'json' };
import { typeWithExtension } from '../../src/decks/media.ts';
import { COMPACT, standalone, textOf, value, virtualModules, type Modules } from './compile.ts';
import { integrity, type Files } from './files.ts';
import { codeNotices, notices } from './notices.ts';
import { stylesInScripts } from './styles.ts';
import { usesMessage } from './trimming.ts';

/** The player is handed its messages, in whichever language the teacher uses. */
const withoutEnglish: Plugin = {
  name: 'without English',
  setup(bundler) {
    bundler.onLoad({ filter: /messages.en\.json$/ }, () => ({ contents: 'export default {}' }));
  },
};

/** The part that sets formulae is as large as all the rest, and few decks need it. */
const withoutNotation: Plugin = {
  name: 'without notation',
  setup(bundler) {
    bundler.onResolve({ filter: /notation\/notation\.ts$/ }, () => ({ external: true }));
  },
};

/** The script of a homework file, with the messages that it names and the licences that it owes. */
async function bundlePlayer(plugins: Plugin[]) {
  const { outputFiles, metafile } = await build({
    ...COMPACT,
    entryPoints: ['src/player.ts'],
    bundle: true,
    plugins: [...plugins, withoutEnglish, stylesInScripts],
    metafile: true,
    write: false,
  });
  const script = textOf(outputFiles);
  const unpacker = await standalone('scripts/build/unpack.ts');
  const bundled = Object.values(metafile.outputs).flatMap(({ inputs }) => Object.keys(inputs));
  return {
    packed: gzipSync(script, { level: 9 }).toString('base64'),
    unpacker,
    hashes: [unpacker, script].map(integrity),
    messages: Object.keys(english).filter((key) => usesMessage(script, key)),
    licences: await codeNotices(bundled),
  };
}

function dataUrl(file: string, content: Files[string]): string {
  const extension = extname(file).slice(1).toLowerCase().replace('jpeg', 'jpg');
  const type = typeWithExtension(extension) ?? 'image/svg+xml';
  return `data:${type};base64,${Buffer.from(content).toString('base64')}`;
}

/**
 * Supplies the player and the built-in art as data, since a page on disk cannot read its own files.
 * `generated` supplies the other `built:` modules.
 */
export function homeworkModules(decks: Record<string, Files>, generated: Plugin): Plugin {
  const loader = (deck: string) =>
    `${JSON.stringify(deck)}: () => import(${JSON.stringify(`built:homework/deck/${deck}`)})`;

  const modules: Modules = {
    player: async (kind) =>
      value(await bundlePlayer(kind === 'plain' ? [generated, withoutNotation] : [generated])),
    art: async () => `
      export const decks = {${Object.keys(decks).map(loader).join()}};
      export const licences = ${JSON.stringify(await notices([]))};`,
    deck: (deck) =>
      value(
        Object.fromEntries(
          Object.entries(decks[deck] ?? {}).map(([file, art]) => [file, dataUrl(file, art)]),
        ),
      ),
  };

  return virtualModules('homework', 'built:homework/', modules);
}
