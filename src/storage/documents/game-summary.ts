import { GameSummary, SUMMARY_VERSION } from '../../game/summary.ts';
import { defineDocument } from './document.ts';

/** A summary that cannot be read is made again from its game, so an upgrade may give up. */
export const GAME_SUMMARY = defineDocument<GameSummary>({
  folder: 'open/', // a finished game's is under `done/` and its deck
  version: SUMMARY_VERSION,
  upgrades: [() => ({})],
  schema: GameSummary,
  media: () => [], // its game names the cover
});
