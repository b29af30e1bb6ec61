import { isFailure } from '../../common/failure.ts';
import { readPlan } from '../../formats/game-link.ts';
import { problem } from '../../ui/widgets/page.ts';
import type { Needs } from '../screen.ts';
import { roomArea } from './area.ts';
import { forPlayers } from './errors.ts';
import { visit, type VisitNeeds } from './visit.ts';

/** Enters the room with this `id`, or makes one for a plan that has guests. */
export default async function roomScreen(needs: VisitNeeds & Needs<'params' | 'redirect'>) {
  const { params, paint, rooms, redirect } = needs;
  const id = params.get('id');
  if (id !== null) return visit(id, needs);

  const plan = readPlan(params);
  const made = isFailure(plan) ? plan : await rooms.make(plan, roomArea(plan.players.length));
  if (isFailure(made)) paint(problem(forPlayers(made)));
  else redirect('room', { id: made });
}
