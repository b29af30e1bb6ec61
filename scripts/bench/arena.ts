/** Seeded games between computer players, played through the real rules. */
import { chooseCard, decide } from '../../src/ai/choose.ts';
import { greedy } from '../../src/ai/greedy.ts';
import { following } from '../../src/ai/master.ts';
import { isFailure } from '../../src/common/failure.ts';
import { at, range } from '../../src/common/list.ts';
import { init } from '../../src/game/init.ts';
import type { Move } from '../../src/game/move.ts';
import { player } from '../../src/game/plan.ts';
import { LADDER, type Level, type Player } from '../../src/game/player.ts';
import type { Rules } from '../../src/game/rules.ts';
import { START } from '../../src/game/start.ts';
import type { State } from '../../src/game/state.ts';
import { transition } from '../../src/game/transition.ts';
import { project, type View } from '../../src/game/view.ts';

/** Zwick and Paterson's strategy, which maximises the expected lead in pairs. */
const zwickPaterson = following((_, pairs, singles) => {
  const even = (pairs + singles) % 2 === 0;
  if ((even && singles >= 1) || (pairs === 6 && singles === 1)) return 'one';
  return !even && singles >= (2 * (pairs + 1)) / 3 ? 'wait' : 'two';
});

/** The players that are not levels of the game. They sit in a person's seat. */
const RIVALS = {
  greedy: (view: View) => decide(view, greedy),
  'Zwick–Paterson': (view: View) => decide(view, zwickPaterson),
  // Two guesses at a small child, who loses this share of what it remembers after every turn.
  child: (view: View) => decide(view, greedy, 0.5),
  'distracted child': (view: View) => decide(view, greedy, 0.8),
};
type Entrant = Level | keyof typeof RIVALS;

const isRival = (name: string): name is keyof typeof RIVALS => name in RIVALS;
const seatFor = (name: Entrant): Player => player(isRival(name) ? 'person' : name, name);

export interface Contest {
  entrants: Entrant[];
  pairs: number;
  rules?: Partial<Rules>;
  copies?: number; // pairs that share each face
}

export function dealFor({ entrants, pairs, rules = {}, copies = 1 }: Contest, game = 0): State {
  const cards = range(pairs).flatMap((pair) => {
    const group = Math.floor(pair / copies);
    const face = { text: String(group) };
    return range(rules.groupSize ?? 2).map((side) => ({ face, group, side, pair: String(pair) }));
  });
  return init({
    id: 'arena',
    now: 0,
    area: { width: 1200, height: 800 },
    seed: `arena ${game}`,
    deck: { id: 'numbers', title: '' },
    cards,
    players: entrants.map(seatFor),
    rules: { ...START.rules, split: false, ...rules }, // a deck of like pairs is never split
    first: game % entrants.length,
  });
}

export function after(state: State, move: Move): State {
  const next = transition(state, state.position.turn, { ...move, at: 0 });
  if (isFailure(next)) throw new Error(`Refused: ${next.cause}`);
  return next;
}

export function nextMove(state: State): Move {
  const { pause, turn } = state.position;
  if (pause) return pause === 'stall' ? { type: 'settle', end: true } : { type: 'resume' };
  const { name } = at(state.seats, turn);
  return { type: 'flip', card: (isRival(name) ? RIVALS[name] : chooseCard)(project(state, turn)) };
}

/** The first seat's share of the win. At 0–0 nobody wins, which is a tie like any other. */
export function shareOf({ seats }: View): number {
  const best = Math.max(...seats.map(({ score }) => score));
  return at(seats, 0).score === best ? 1 / seats.filter(({ score }) => score === best).length : 0;
}

function scoreOf(dealt: State): number {
  let state = dealt;
  while (state.position.phase !== 'done') state = after(state, nextMove(state));
  return shareOf(project(state, null));
}

export const mean = (values: number[]) =>
  values.reduce((sum, value) => sum + value) / values.length;
export const percent = (share: number) => `${(100 * share).toFixed(1)}%`;

function report(label: string, games: number, contest: Contest): void {
  const scores = range(games).map((game) => scoreOf(dealFor(contest, game)));
  const score = mean(scores);
  const margin = 1.96 * Math.sqrt(mean(scores.map((one) => (one - score) ** 2)) / (games - 1));
  printRow(label, contest.pairs, games, percent(score), `±${percent(margin)}`);
}

export function printRow(label: string, ...cells: (string | number)[]): void {
  console.log(label.padEnd(44) + cells.map((cell) => String(cell).padStart(10)).join(''));
}

/** Larger boards take longer and separate the levels further, so they get fewer games. */
const BOARDS = [
  { pairs: 6, games: 3000 },
  { pairs: 12, games: 500 },
  { pairs: 32, games: 80 },
];

const VARIANTS: Record<string, Partial<Contest>> = {
  'three seats (even is 33.3%)': { entrants: ['master', 'greedy', 'greedy'] },
  'four seats (even is 25%)': { entrants: ['master', 'greedy', 'greedy', 'greedy'] },
  triples: { rules: { groupSize: 3 } },
  'one turn each': { rules: { matchKeepsTurn: false } },
  'split board': { rules: { split: true } },
  'shared faces': { copies: 2 },
  peek: { rules: { peek: true } },
};

export default async function (): Promise<void> {
  const duel = (games: number, pairs: number, one: Entrant, other: Entrant) =>
    report(`${one} v ${other}`, games, { entrants: [one, other], pairs });

  printRow('', 'pairs', 'games', 'score', '95%');
  duel(3000, 12, 'master', 'greedy');
  duel(3000, 12, 'master', 'Zwick–Paterson');
  for (const { pairs, games } of BOARDS) {
    LADDER.slice(1).forEach((level, below) => duel(games, pairs, level, at(LADDER, below)));
  }
  for (const child of ['child', 'distracted child'] as const) {
    for (const pairs of [4, 8]) duel(400, pairs, child, 'gentle');
  }
  for (const [name, variant] of Object.entries(VARIANTS)) {
    report(`master v greedy, ${name}`, 1800, {
      entrants: ['master', 'greedy'],
      pairs: 12,
      ...variant,
    });
  }
  const { reportEvenMatches } = await import('./even-match.ts');
  reportEvenMatches();
}
