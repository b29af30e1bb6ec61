import { mediaOfCards } from '../../game/face.ts';
import { ValidState } from '../../game/replay.ts';
import { GAME_VERSION, type State } from '../../game/state.ts';
import { defineDocument } from './document.ts';

/** Version 2 has numbered backs, wherever it holds rules. */
export const withoutNumbers = (holder: { rules?: unknown }) => ({
  ...holder,
  rules: { ...(holder.rules as object), numbers: false },
});

export const GAME = defineDocument<State>({
  folder: 'game/',
  version: GAME_VERSION,
  upgrades: [withoutNumbers],
  schema: ValidState,
  media: ({ cards }) => mediaOfCards(cards),
});
