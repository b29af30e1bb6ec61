import { isFailure } from '../../common/failure.ts';
import { readPlan } from '../../formats/game-link.ts';
import { problem } from '../../ui/widgets/page.ts';
import type { Needs } from '../screen.ts';
import { EMPTY_BAR } from './bar.ts';
import { forPlayers } from './errors.ts';
import { visit, type VisitNeeds } from './visit.ts';

/** Enters the room with this `id`, or makes one for a plan that has guests. */
export default async function roomScreen(needs: VisitNeeds & Needs<'params' | 'redirect'>) {
  const { params, paint, rooms, redirect, gameScreen } = needs;
  const id = params.get('id');
  if (id !== null) return visit(id, needs);

  const plan = readPlan(params);
  if (isFailure(plan)) return paint(problem(plan));
  const made = await rooms.make(plan, gameScreen.measureBoard(plan.players.length, EMPTY_BAR));
  if (isFailure(made)) paint(problem(forPlayers(made)));
  else redirect('room', { id: made });
}
