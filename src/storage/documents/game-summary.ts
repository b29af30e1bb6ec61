import * as v from 'valibot';
import { GameSummary, SUMMARY_VERSION } from '../../game/summary.ts';
import { defineDocument } from './document.ts';
import { withoutNumbers } from './game.ts';

/** Version 1 miscounted recall after a peek, and had winners where nobody scored. */
const RightlyCounted = v.object({
  done: v.literal(true),
  rules: v.object({ peek: v.literal(false) }),
  seats: v.pipe(
    v.array(v.object({ score: v.number() })),
    v.someItem(({ score }) => score > 0),
  ),
});

/** A summary that cannot be read is made again from its game, so an upgrade may give up. */
export const GAME_SUMMARY = defineDocument<GameSummary>({
  folder: 'open/', // a finished game's is under `done/` and its deck
  version: SUMMARY_VERSION,
  upgrades: [
    (old) => (v.is(RightlyCounted, old) ? { ...withoutNumbers(old), begun: true, cover: {} } : {}),
  ],
  schema: GameSummary,
  media: () => [], // its game names the cover
});
