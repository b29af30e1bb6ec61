/** How long a computer thinks on the largest board, in frames, and the size of its table. */
import { chooseCard } from '../../src/ai/choose.ts';
import { tableBytes } from '../../src/ai/values.ts';
import { at, range } from '../../src/common/list.ts';
import { MAX_PAIRS, MAX_SEATS, type State } from '../../src/game/state.ts';
import { project, type View } from '../../src/game/view.ts';
import { after, dealFor, nextMove, printRow, type Contest } from './arena.ts';

const FRAME = 1000 / 60;
const TABLE_BUDGET = 16e6;
const LONG_GAME = 5000; // turns

const CONTESTS: Record<string, Omit<Contest, 'pairs'>> = {
  'master, classic duel': { entrants: ['master', 'master'] },
  'master, eight seats': { entrants: range(MAX_SEATS).map(() => 'master') },
  'master, triples': { entrants: ['master', 'master'], rules: { groupSize: 3 } },
  hard: { entrants: ['hard', 'hard'] },
};

function framesFor(view: View): number {
  const start = performance.now();
  chooseCard(view);
  return (performance.now() - start) / FRAME;
}

/** The view with its first turn repeated, as if the players had gone round in circles. */
function prolonged(view: View): View {
  const circles = view.turns.slice(0, 1).flatMap((turn) => range(LONG_GAME).map(() => turn));
  return { ...view, turns: [...circles, ...view.turns] };
}

/** The time of every decision in a game, and of the same decisions after a long history. */
function timeGame(dealt: State): { usual: number[]; long: number[] } {
  const usual: number[] = [];
  const long: number[] = [];
  for (let state = dealt; state.position.phase !== 'done'; state = after(state, nextMove(state))) {
    if (state.position.phase !== 'flipping') continue;
    const view = project(state, state.position.turn);
    usual.push(framesFor(view));
    long.push(framesFor(prolonged(view)));
  }
  return { usual, long };
}

const p99 = (times: number[]) =>
  at(
    times.toSorted((one, other) => one - other),
    Math.floor(0.99 * times.length),
  );

export default async function (): Promise<void> {
  if (tableBytes() > 0) console.log('The table is already warm: run this alone to time it cold.');
  printRow(`Frames a decision, ${MAX_PAIRS} pairs`, 'first', 'warm p99', 'long p99');
  for (const [name, contest] of Object.entries(CONTESTS)) {
    const { usual, long } = timeGame(dealFor({ ...contest, pairs: MAX_PAIRS }));
    const frames = [at(usual, 0), p99(usual.slice(1)), p99(long)];
    printRow(name, ...frames.map((time) => time.toFixed(2)));
  }
  const share = (tableBytes() / TABLE_BUDGET).toFixed(2);
  console.log(`Table of values: ${(tableBytes() / 1e6).toFixed(1)} MB, ${share} of the budget`);
  return Promise.resolve();
}
