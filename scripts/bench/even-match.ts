/** Series of games in which ratings adjust. The players are models, not people. */
import { chooseCard, decide } from '../../src/ai/choose.ts';
import { greedy } from '../../src/ai/greedy.ts';
import { at, range } from '../../src/common/list.ts';
import { hintFor } from '../../src/game/hint.ts';
import { player } from '../../src/game/plan.ts';
import { isComputer, type Player } from '../../src/game/player.ts';
import type { State } from '../../src/game/state.ts';
import { project, type View } from '../../src/game/view.ts';
import { evenedOut } from '../../src/people/even-match.ts';
import { NOBODY } from '../../src/people/person.ts';
import { ratedAfter } from '../../src/people/rating.ts';
import { after, dealFor, mean, nextMove, percent, printRow, shareOf } from './arena.ts';

type Model = (view: View) => number;

const forgets =
  (share: number): Model =>
  (view) =>
    decide(view, greedy, share);

const holds =
  (span: number): Model =>
  (view) =>
    decide(view, (_, memory, random) => {
      const shown = view.turns.flatMap(({ cards, result }) => (result === 'miss' ? cards : []));
      const known = [...new Set(shown.reverse())]
        .filter((card) => memory.known.includes(card))
        .slice(0, span);
      const unknown = [...memory.known, ...memory.unknown].filter((card) => !known.includes(card));
      return greedy(view, { ...memory, known, unknown }, random);
    });

export const MODELS = {
  'no memory': forgets(1),
  'forgets 50%': forgets(0.5),
  'forgets 20%': forgets(0.2),
  'holds 3': holds(3),
  'forgets 5%': forgets(0.05),
  'holds 7': holds(7),
};

interface Series {
  model: (game: number) => Model;
  sibling?: Model; // without one, the opponent is the even robot
  pairs: number;
  games: number;
}

/** The modelled player's share of each win in one series. A model turns any card that is marked. */
export function playSeries({ model, sibling, pairs, games }: Series, series: number): number[] {
  const players: Player[] = [
    player('person', 'A'),
    sibling ? player('person', 'B') : player('even'),
  ];
  let roster = NOBODY;
  return range(games).map((game) => {
    const dealt = dealFor(
      { entrants: ['greedy', 'greedy'], pairs, rules: { evenOut: true } },
      series * (games + 1) + game,
    );
    const seats = evenedOut(roster, players, dealt.rules).map((each, seat) => ({
      ...at(dealt.seats, seat),
      ...each,
    }));
    let state: State = { ...dealt, id: `game-${game}`, seats };
    while (state.position.phase !== 'done') {
      const { turn, pause } = state.position;
      if (pause) state = after(state, nextMove(state));
      else {
        const view = project(state, turn);
        const think = isComputer(at(seats, turn)) ? chooseCard : turn === 0 ? model(game) : sibling;
        state = after(state, { type: 'flip', card: hintFor(view) ?? think?.(view) ?? 0 });
      }
    }
    const view = project(state, null);
    roster = ratedAfter(roster, view);
    return shareOf(view);
  });
}

const SERIES = 80;
const GAMES = 10;

function report(label: string, series: Series, ...spans: [from: number, to: number][]) {
  const all = range(SERIES).map((index) => playSeries(series, index));
  printRow(
    label,
    series.pairs,
    ...spans.map((span) => percent(mean(all.flatMap((scores) => scores.slice(...span))))),
  );
}

export function reportEvenMatches() {
  printRow(
    `\nModelled players, ${SERIES} series each`,
    'pairs',
    'game 1',
    '4 to 5',
    `4 to ${GAMES}`,
  );
  for (const sibling of [undefined, MODELS['forgets 5%']]) {
    for (const [name, model] of Object.entries(MODELS).filter(([, each]) => each !== sibling)) {
      for (const pairs of [8, 12]) {
        const series = { model: () => model, pairs, games: GAMES, ...(sibling && { sibling }) };
        report(
          `${name} v ${sibling ? 'forgets 5%, evened out' : 'even'}`,
          series,
          [0, 1],
          [3, 5],
          [3, GAMES],
        );
      }
    }
  }
  printRow('\nForgets 50%, and from game 11 on 10%', 'pairs', '6 to 10', '11', '16 to 17');
  const model = (game: number) => forgets(game < GAMES ? 0.5 : 0.1);
  for (const sibling of [undefined, MODELS['forgets 5%']]) {
    for (const pairs of [8, 12]) {
      const series = { model, pairs, games: GAMES + 7, ...(sibling && { sibling }) };
      report(sibling ? 'v forgets 5%, evened out' : 'v even', series, [5, 10], [10, 11], [15, 17]);
    }
  }
}
