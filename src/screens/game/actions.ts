import { ignore, onTap, type Actions } from '../../ui/input/actions.ts';

export type Zone = 'board' | 'seat' | 'background' | 'goOn';

export interface Intents {
  tapCard: (card: number) => void;
  tapBackground: () => void;
  resume: () => void;
  openPile: (seat: number) => void;
}

const NOWHERE = { board: ignore, seat: ignore, background: ignore, goOn: ignore };

export const gameActions = ({
  tapCard,
  tapBackground,
  resume,
  openPile,
}: Intents): Actions<Zone> => ({
  board: { ...NOWHERE, board: onTap(tapCard) },
  seat: { ...NOWHERE, seat: onTap(openPile) },
  background: { ...NOWHERE, background: tapBackground },
  goOn: { ...NOWHERE, goOn: resume },
});
