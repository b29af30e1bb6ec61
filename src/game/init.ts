import { columnsFor, type Area } from './grid.ts';
import { isComputer, type Player } from './player.ts';
import { seeded, shuffled } from './random.ts';
import { START } from './start.ts';
import type { Card, State } from './state.ts';

/** What a game is played with. It does not say where any card will lie. */
export interface Draw extends Pick<State, 'deck' | 'rules' | 'first'> {
  cards: Card[];
  players: Player[];
}

export interface Setup extends Draw {
  id: string;
  now: number;
  seed: string;
  area: Area; // the grid is chosen to fill it
}

/** The same game as it stood before its first event. */
export const rewound = (state: State): State => ({
  ...state,
  revision: START.revision,
  position: {
    ...START.position,
    ...(state.rules.peek && { phase: 'viewing', pause: 'peek' }),
    turn: state.first,
    owners: state.cards.map(() => null),
  },
  log: START.log,
});

/** Deals a new game. */
export function init(setup: Setup): State {
  const { id, now, seed, deck, rules, players, first, area } = setup;
  const cards = shuffled(setup.cards, seeded(`deal ${seed}`));
  if (rules.split) cards.sort((one, other) => one.side - other.side);
  const luck = seeded(`seats ${seed}`);
  return rewound({
    ...START,
    id,
    started: now,
    updated: now,
    seed,
    deck,
    rules,
    columns: columnsFor(cards.length, rules.split, area),
    cards,
    seats: players.map((player, seat) => ({
      ...player,
      ...(rules.together && { team: Number(isComputer(player)) }),
      id: `${id}-${seat}`,
      random: luck.next().toString(36),
    })),
    first,
  });
}
