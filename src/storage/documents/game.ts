import * as v from 'valibot';
import { mediaOfCards } from '../../game/face.ts';
import { ValidState } from '../../game/replay.ts';
import { GAME_VERSION, type State } from '../../game/state.ts';
import { defineDocument } from './document.ts';

/** The rules that came with version 2, wherever it holds rules. */
export const withNewRules = (holder: { rules?: unknown }) => ({
  ...holder,
  rules: {
    ...(holder.rules as object),
    numbers: false,
    open: false,
    together: false,
    evenOut: false,
  },
});

/** What version 1 called a seat without a name, in each of its languages. */
const Unnamed = v.object({
  name: v.pipe(
    v.string(),
    v.regex(
      /^(Player|Person|Jugador|Joueur|Jogador|Гравець|اللاعب|プレイヤー|玩家) ?\u2068?[1-8]\u2069?$/,
    ),
  ),
});

const markUnnamed = (seats: unknown) =>
  Array.isArray(seats)
    ? seats.map((seat: unknown) => (v.is(Unnamed, seat) ? { ...seat, unnamed: true } : seat))
    : seats;

export const GAME = defineDocument<State>({
  folder: 'game/',
  version: GAME_VERSION,
  upgrades: [(old) => ({ ...withNewRules(old), seats: markUnnamed(old.seats) })],
  schema: ValidState,
  media: ({ cards }) => mediaOfCards(cards),
});
