import { dirname, join, relative } from 'node:path';
import js from '@eslint/js';
import { createNodeResolver, importX } from 'eslint-plugin-import-x';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

/**
 * What each folder of `src/` may import, besides itself, `common/` and all that is outside `src/`.
 * `types` are for `import type` only.
 */
// prettier-ignore
const LAYERS = {
  common:  { code: [] },
  game:    { code: [] },
  decks:   { code: ['game'] },
  people:  { code: ['game'] },
  homework: { code: ['game', 'decks'] },
  ai:      { code: ['game'] },
  table:   { code: ['game'] },
  storage: { code: ['game', 'decks', 'people', 'homework'] },
  formats: { code: ['game', 'decks', 'homework', 'storage/documents'] },
  device:  { code: ['game', 'decks'] },
  rooms:   { code: ['game', 'decks', 'table', 'storage/documents'], types: ['storage'] },
  host:    { code: ['game', 'decks', 'table', 'ai', 'rooms/protocol.ts', 'storage/documents'] },
  i18n:    { code: ['game', 'decks'] },
  ui:      { code: ['game', 'decks', 'people', 'i18n'] },
  screens: { code: ['game', 'decks', 'people', 'homework', 'ai', 'formats', 'i18n', 'ui',
                    'storage/documents'],
             types: ['table', 'storage', 'device', 'rooms'] },
  app:     { code: ['game', 'decks', 'people', 'homework', 'ai', 'table', 'storage', 'formats',
                    'device', 'rooms', 'i18n', 'ui', 'screens'] },
  offline: { code: [] },
};

const ENTRIES = ['main.ts', 'player.ts'];
const SOURCE = join(import.meta.dirname, 'src');
const screenOf = (path) => /^screens\/([^/]+)\//.exec(path)?.[1];

/** Why one file may not import another, if it may not. Both paths are relative to `src/`. */
function objection(from, to, isType) {
  const [layer] = from.split('/');
  const isIn = (place) => `${to}/`.startsWith(`${place}/`);
  if (ENTRIES.includes(to)) return `Nothing imports ${to}.`;
  if (isIn('..') || ENTRIES.includes(from)) return null;
  if (!LAYERS[layer]) return `Give ${layer} a row in the table of layers.`;
  if (layer === 'screens' && screenOf(to) && screenOf(to) !== screenOf(from)) {
    return "Only app/ may reach into a screen's folder.";
  }
  const { code, types = [] } = LAYERS[layer];
  if ([layer, 'common', ...code].some(isIn)) return null;
  if (types.some(isIn)) return isType ? null : `${layer}/ may only \`import type\` from ${to}.`;
  return `${layer}/ may not import ${to}.`;
}

// A pattern cannot tell `game/` from `screens/game/` at every depth, so this rule resolves the path.
const layers = {
  create: ({ filename, report }) => ({
    '[source]'({ source, type, importKind, exportKind }) {
      const path = source.value ?? source.quasis?.[0].value.cooked;
      if (!path?.startsWith('.')) return;
      const from = relative(SOURCE, filename).replaceAll('\\', '/');
      const isType = type === 'TSImportType' || (importKind ?? exportKind) === 'type';
      const to = relative(SOURCE, join(dirname(filename), path)).replaceAll('\\', '/');
      const message = objection(from, to, isType);
      if (message) report({ node: source, message });
    },
  }),
};

/** Bars globals, also as properties of `window`, `self` or `globalThis`. */
const without = (...names) => ['error', { globals: names, checkGlobalObject: true }];

export default defineConfig(
  { ignores: ['bin', 'dist', 'reference', 'coverage'] },
  js.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, ...globals.node } },
    rules: { curly: ['error', 'multi-line'] },
  },
  {
    files: ['spec/**', 'scripts/**/*.js'],
    languageOptions: { globals: { ...globals.jasmine, $: false, $$: false } },
  },
  {
    files: ['**/*.ts'],
    extends: [ts.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      // `return paint(...)` is a plain early exit, and nothing here has a `this` to lose.
      '@typescript-eslint/no-confusing-void-expression': 'off',
      '@typescript-eslint/unbound-method': 'off',
      '@typescript-eslint/consistent-type-imports': [
        'error',
        { fixStyle: 'inline-type-imports', disallowTypeAnnotations: false },
      ],
      '@typescript-eslint/no-import-type-side-effects': 'error',
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
    },
  },
  {
    files: ['src/**/*.ts'],
    plugins: { 'import-x': importX, flipside: { rules: { layers } } },
    settings: {
      'import-x/extensions': ['.ts'],
      'import-x/resolver-next': [createNodeResolver()],
    },
    rules: {
      'flipside/layers': 'error',
      'no-alert': 'error',
      'import-x/no-mutable-exports': 'error', // parts get copies of the first script's exports
      'import-x/no-cycle': ['error', { ignoreExternal: true }],
    },
  },
  {
    files: ['src/{game,decks,people,homework,ai,table}/**/*.ts'],
    rules: {
      'no-restricted-globals': without('window', 'document', 'Date', 'setTimeout', 'crypto'),
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
  {
    files: ['src/{ui,screens}/**/*.ts'],
    rules: {
      'no-restricted-globals': without(
        'localStorage',
        'indexedDB',
        'Worker',
        'WebSocket',
        'speechSynthesis',
      ),
    },
  },
);
