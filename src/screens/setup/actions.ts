import { moved } from '../../common/list.ts';
import type { Player } from '../../game/player.ts';
import type { Actions } from '../../ui/input/actions.ts';

export const setupActions = (
  change: (edit: (players: Player[]) => Player[]) => void,
): Actions<'seat'> => ({
  seat: { seat: (from, to) => change((players) => moved(players, from, to)) },
});
