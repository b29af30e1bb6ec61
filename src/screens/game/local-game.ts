import type { Table } from '../../table/table.ts';
import type { GameExtras, GameNeeds, Needs } from '../screen.ts';
import { play } from './play.ts';

export type LocalGameNeeds = GameNeeds &
  Needs<'params' | 'games' | 'decks' | 'people' | 'tables' | 'navigate' | 'readdress'>;

/** Shows a game that runs on this device. */
export function showLocalGame(table: Table, needs: LocalGameNeeds) {
  const part = () => import('./outlook.ts');
  const extras: GameExtras = {
    rematch: null,
    outlook: async (view) => (await part()).outlookFor(view, needs),
    menu: async (view) => (await part()).menuFor(view, needs),
  };
  if (!needs.signal.aborted) play(table, extras, needs);
}
