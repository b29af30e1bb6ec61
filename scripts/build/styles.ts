import { build, type Plugin } from 'esbuild';
import { COMPACT } from './compile.ts';

/**
 * Makes each imported stylesheet part of the script that needs it. Start-up then waits for one
 * file instead of three, and for no other screen's rules.
 */
export const stylesInScripts: Plugin = {
  name: 'styles',
  setup(bundler) {
    bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { outputFiles } = await build({ ...COMPACT, entryPoints: [path], write: false });
      // The page may load no font, and a library's stylesheet that names one would try to.
      const rules = JSON.stringify(outputFiles[0]?.text.replace(/@font-face\{.*?\}/g, '').trim());
      const contents = `
        const sheet = new CSSStyleSheet();
        sheet.replaceSync(${rules});
        document.adoptedStyleSheets.push(sheet);`;
      return { contents, loader: 'js' };
    });
  },
};
