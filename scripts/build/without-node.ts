import type { Plugin } from 'esbuild';

/** sql.js asks for some of Node's modules, but only when it runs there. The page gets empty ones. */
export const withoutNode: Plugin = {
  name: 'without-node',
  setup(bundler) {
    bundler.onResolve({ filter: /^node:/ }, ({ path, importer }) =>
      importer.includes('sql.js') ? { path, namespace: 'empty' } : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: 'empty' }, () => ({
      contents: 'module.exports = {}',
    }));
  },
};
