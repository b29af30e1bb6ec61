import { mediaOfCards } from '../../game/face.ts';
import type { Plan } from '../../game/plan.ts';
import { gatherMedia } from '../../platform/archive.ts';
import { newId } from '../../table/system.ts';
import { boardArea, drawFor } from '../play/dealing.ts';
import type { PlayNeeds } from '../play/play.ts';
import type { Needs } from '../screen.ts';

export type RoomNeeds = PlayNeeds & Needs<'params' | 'decks' | 'games' | 'report' | 'redirect'>;

/** What the server needs in order to deal a plan, or else the reason why it cannot be dealt. */
export async function dealFor(plan: Plan, needs: RoomNeeds) {
  const draw = await drawFor(plan, plan.seed ?? newId(), needs);
  if (typeof draw === 'string') return draw;
  const media = await gatherMedia(mediaOfCards(draw.cards));
  return { deal: { draw, area: boardArea(plan.players.length), seed: plan.seed }, media };
}
