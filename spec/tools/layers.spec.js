import { ESLint } from 'eslint';
import ts from 'typescript-eslint';

const eslint = new ESLint({
  overrideConfig: ts.configs.disableTypeChecked,
  ruleFilter: ({ ruleId }) => /^flipside\/|^no-restricted-/.test(ruleId),
});

/** The rules that a text breaks, as a file of `src/`. A text that cannot be parsed gives `null`. */
async function broken(file, text) {
  const [{ messages }] = await eslint.lintText(text, { filePath: `src/${file}` });
  return messages.map(({ ruleId }) => ruleId);
}

// prettier-ignore
const ALLOWED = [
  ['game/a.ts',            "import '../common/list.ts'; import './b.ts'"],
  ['game/a.ts',            "import 'valibot'; import '../../data/start.json'; import 'built:catalog'"],
  ['formats/lists/a.ts',   "import '../../storage/documents/deck.ts'"],
  ['rooms/a.ts',           "import type { Games } from '../storage/games.ts'"],
  ['host/a.ts',            "import '../rooms/protocol.ts'"],
  ['ui/widgets/a.ts',      "import './table.ts'; import '../storage/a.ts'"],
  ['screens/game/a.ts',    "import '../screen.ts'; import '../../game/view.ts'; import './a.css'"],
  ['screens/game/b/c.ts',  "import '../a.ts'"],
  ['screens/game/a.ts',    "export type { Table } from '../../table/table.ts'"],
  ['screens/game/a.ts',    "type Voice = import('../../device/voice.ts').Voice"],
  ['app/registry.ts',      "import('../screens/game/a.ts')"],
  ['main.ts',              "import './app/router.ts'"],
  ['common/system.ts',     'setTimeout(Date.now, Math.random())'],
  ['storage/a.ts',         'localStorage.clear()'],
];

// prettier-ignore
const BARRED_IMPORTS = [
  ['common/a.ts',          "import '../game/state.ts'"],
  ['game/a.ts',            "import type { Deck } from '../decks/deck.ts'"],
  ['game/a/b/c.ts',        "export * from '../../../ai/par.ts'"],
  ['game/a.ts',            "export { par } from '../../src/ai/par.ts'"],
  ['decks/a.ts',           "import('../storage/games.ts')"],
  ['decks/a.ts',           'import(`../ui/${name}.ts`)'],
  ['formats/a.ts',         "import '../storage/games.ts'"],
  ['formats/a.ts',         "import '../storage/documents-old.ts'"],
  ['rooms/a.ts',           "import { openGames } from '../storage/games.ts'"],
  ['host/a.ts',            "import '../rooms/client.ts'"],
  ['ui/a.ts',              "import type { Screen } from '../screens/screen.ts'"],
  ['screens/home/a.ts',    "import '../game/board.ts'"],
  ['screens/home/a.ts',    "import type { Board } from '../game/board.ts'"],
  ['screens/home/a.ts',    "import { type Voice } from '../../device/voice.ts'"], // still loads it
  ['screens/home/a.ts',    "import '../../app/router.ts'"],
  ['screens/shared.ts',    "import './game/board.ts'"],
  ['app/a.ts',             "import '../host/host.ts'"],
  ['app/a.ts',             "import '../offline/worker.ts'"],
  ['app/a.ts',             "import '../main.ts'"],
  ['offline/a.ts',         "import '../game/state.ts'"],
  ['unlisted/a.ts',        "import '../game/state.ts'"],
];

// prettier-ignore
const BARRED_GLOBALS = [
  ['table/system.ts',      'Date.now()'],
  ['ai/a.ts',              'Math.random()'],
  ['game/a.ts',            'globalThis.setTimeout(act)'],
  ['ui/widgets/a.ts',      'localStorage.clear()'],
  ['ui/a.ts',              'window.speechSynthesis.cancel()'],
  ['screens/room/a.ts',    'new WebSocket(address)'],
];

describe('ESLint', () => {
  for (const [file, text] of ALLOWED) {
    it(`lets ${file} have: ${text}`, async () => {
      expect(await broken(file, text)).toEqual([]);
    });
  }

  for (const [file, text] of BARRED_IMPORTS) {
    it(`bars ${file} from: ${text}`, async () => {
      expect(await broken(file, text)).toEqual(['flipside/layers']);
    });
  }

  for (const [file, text] of BARRED_GLOBALS) {
    it(`bars ${file} from: ${text}`, async () => {
      expect(await broken(file, text)).toEqual([jasmine.stringMatching(/^no-restricted-/)]);
    });
  }
});
