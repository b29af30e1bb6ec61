import type { View } from '../../game/view.ts';
import { ignore, onTap, type Actions } from '../../ui/input/actions.ts';

export type Zone = 'board' | 'seat' | 'background';

export interface Intents {
  view: () => View;
  flip: (card: number) => void;
  resume: () => void;
  openPile: (seat: number) => void;
}

/** During a pause a tap only asks to end it, so it can never turn a card for the next player. */
export function gameActions({ view, flip, resume, openPile }: Intents): Actions<Zone> {
  const tapCard = (card: number) => (view().phase === 'viewing' ? resume() : flip(card));
  return {
    board: { board: onTap(tapCard), seat: ignore, background: ignore },
    seat: { board: ignore, seat: onTap(openPile), background: ignore },
    background: { board: ignore, seat: ignore, background: resume },
  };
}
