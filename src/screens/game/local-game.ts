import { writePlan } from '../../formats/game-link.ts';
import { rematchOf, restartOf, type Plan } from '../../game/plan.ts';
import { t } from '../../i18n/messages.ts';
import type { Table } from '../../table/table.ts';
import { button, link } from '../../ui/widgets/icon.ts';
import { href } from '../routes.ts';
import type { GameExtras, GameNeeds, Needs } from '../screen.ts';
import { play } from './play.ts';

export type LocalGameNeeds = GameNeeds &
  Needs<'params' | 'games' | 'decks' | 'people' | 'tables' | 'navigate' | 'readdress'>;

/** Shows a game that runs on this device. */
export function showLocalGame(table: Table, needs: LocalGameNeeds) {
  const deal = (plan: Plan) => needs.navigate('new', writePlan(plan));
  const extras: GameExtras = {
    rematch: (view) => deal(rematchOf(view)),
    outlook: async (view) => (await import('./outlook.ts')).outlookFor(view, deal, needs),
    menu: (view) => [
      button('again', t('game.restart'), () => deal(restartOf(view))),
      link('scan', t('game.hand-over'), href('send', { game: view.id })),
    ],
  };
  if (!needs.signal.aborted) play(table, extras, needs);
}
