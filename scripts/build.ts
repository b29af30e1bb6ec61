import { mkdir, rm, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { gzipSync } from 'node:zlib';
import { readDecks } from './build/art.ts';
import { bundleCommand, bundlePage, COMPILE_HINT } from './build/bundle.ts';
import type { Files } from './build/files.ts';
import { generatedModules } from './build/generated.ts';
import { readLanguages } from './build/languages.ts';
import { notices } from './build/notices.ts';
import { appFiles, serviceWorker } from './build/offline.ts';
import { inlined, linkedPage } from './build/page.ts';
import { homeworkModules } from './build/player.ts';
import { checkStart } from './build/start.ts';
import { stylesInScripts } from './build/styles.ts';
import { trimTables } from './build/trimming.ts';
import { withoutNode } from './build/without-node.ts';

checkStart();
const decks = await readDecks();
const generated = generatedModules(decks, await readLanguages());
const { loader, script, parts, essential, inputs } = await bundlePage([
  homeworkModules(decks, generated),
  generated,
  await trimTables(),
  stylesInScripts,
  withoutNode,
]);
const linked = await linkedPage();
const page = inlined(linked, [loader, script]);

const site: Files = {
  'installed/index.html': linked,
  'app.js': COMPILE_HINT + loader + script,
  'notices.txt': await notices(inputs),
  ...(await appFiles()),
  ...parts,
};
for (const [deck, pictures] of Object.entries(decks)) {
  for (const [name, content] of Object.entries(pictures)) site[`cards/${deck}/${name}`] = content;
}

const files = {
  ...site,
  'index.html': page,
  'index.html.gz': gzipSync(page, { level: 9 }), // for the `flipside` command, which compresses nothing
  'sw.js': await serviceWorker(site, ['installed/index.html', 'app.js', ...essential]),
};

await rm('dist', { recursive: true, force: true });
for (const [path, content] of Object.entries(files)) {
  await mkdir(dirname(`dist/${path}`), { recursive: true });
  await writeFile(`dist/${path}`, content);
}
await bundleCommand();
console.log(`Built ${Object.keys(files).length} files into dist/.`);
