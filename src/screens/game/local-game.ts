import { writePlan } from '../../formats/game-link.ts';
import { rematchOf } from '../../game/plan.ts';
import { t } from '../../i18n/messages.ts';
import type { Table } from '../../table/table.ts';
import { link } from '../../ui/widgets/icon.ts';
import { href } from '../routes.ts';
import type { GameExtras, GameNeeds, Needs } from '../screen.ts';
import { play } from './play.ts';

export type LocalGameNeeds = GameNeeds & Needs<'params' | 'tables' | 'navigate' | 'readdress'>;

/** Shows a game that runs on this device. */
export function showLocalGame(table: Table, needs: LocalGameNeeds) {
  const extras: GameExtras = {
    rematch: (view) => needs.navigate('new', writePlan(rematchOf(view))),
    menu: ({ id }) => link('scan', t('game.hand-over'), href('send', { game: id })),
  };
  if (!needs.signal.aborted) play(table, extras, needs);
}
