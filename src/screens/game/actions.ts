import { ignore, onTap, type Actions } from '../../ui/input/actions.ts';

export type Zone = 'board' | 'seat' | 'background' | 'goOn';

export interface Intents {
  tapCard: (card: number) => void;
  dragCard: (from: number, to: number) => void;
  tapBackground: () => void;
  resume: () => void;
  openPile: (seat: number) => void;
}

const NOWHERE = { board: ignore, seat: ignore, background: ignore, goOn: ignore };

export const gameActions = ({
  tapCard,
  dragCard,
  tapBackground,
  resume,
  openPile,
}: Intents): Actions<Zone> => ({
  board: { ...NOWHERE, board: (from, to) => (from === to ? tapCard(from) : dragCard(from, to)) },
  seat: { ...NOWHERE, seat: onTap(openPile) },
  background: { ...NOWHERE, background: tapBackground },
  goOn: { ...NOWHERE, goOn: resume },
});
