import { parse } from 'node:path';
import { parseArgs } from 'node:util';

// npm run bench -- [name ...] [--peer ADDRESS --card SELECTOR]
// `thinking` comes before `arena`, which would warm its table.
const FILES = [
  'startup.js',
  'taps.js',
  'screens.js',
  'importing.js',
  'classroom.js',
  'idle.js',
  'thinking.ts',
  'arena.ts',
  'rooms.ts',
];
const BENCHES = FILES.map((file) => parse(file).name);

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { peer: { type: 'string' }, card: { type: 'string', default: '[data-card]' } },
});
const unknown = positionals.filter((name) => !BENCHES.includes(name));
if (unknown.length > 0) throw new Error(`No such benchmark: ${unknown}. There are: ${BENCHES}`);

for (const file of FILES) {
  const { name } = parse(file);
  if (positionals.length > 0 && !positionals.includes(name)) continue;
  console.log(`\n# ${name}`);
  await (await import(`./bench/${file}`)).default(values);
}
