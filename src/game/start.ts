import start from '../../data/start.json' with { type: 'json' };
import type { Player } from './player.ts';
import type { State } from './state.ts';

/** `data/start.json`: the state before anything is dealt, and what the first game is set up with. */
interface Start extends State {
  setup: { pairs: number; players: Player['kind'][] };
  settings: unknown;
}

// The build holds the file against the schemas, so the page need not.
export const { setup: START_SETUP, settings: START_SETTINGS, ...START } = start as Start;
