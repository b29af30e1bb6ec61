import { parseArgs } from 'node:util';

// npm run bench -- [name ...] [--peer ADDRESS --card SELECTOR]
// `thinking` comes before `arena`, which would warm its table.
const BENCHES = [
  'startup',
  'taps',
  'screens',
  'importing',
  'classroom',
  'idle',
  'thinking',
  'arena',
  'rooms',
];

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { peer: { type: 'string' }, card: { type: 'string', default: '[data-card]' } },
});
const unknown = positionals.filter((name) => !BENCHES.includes(name));
if (unknown.length > 0) throw new Error(`No such benchmark: ${unknown}. There are: ${BENCHES}`);

for (const name of BENCHES.filter(
  (each) => positionals.length === 0 || positionals.includes(each),
)) {
  console.log(`\n# ${name}`);
  await (await import(`./bench/${name}`)).default(values);
}
