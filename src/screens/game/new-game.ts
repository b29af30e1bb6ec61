import { isFailure } from '../../common/failure.ts';
import { readPlan } from '../../formats/game-link.ts';
import { hasGuests } from '../../game/plan.ts';
import { problem } from '../../ui/widgets/page.ts';
import type { Needs } from '../screen.ts';
import { measureBoard } from './frame.ts';
import { showLocalGame, type LocalGameNeeds } from './local-game.ts';

/** Deals the game that a link asks for, and gives it an address of its own. */
export default async function newGame(needs: LocalGameNeeds & Needs<'redirect'>) {
  const { params, paint, tables, signal, readdress, redirect } = needs;
  const plan = readPlan(params);
  if (isFailure(plan)) return paint(problem(plan));
  if (hasGuests(plan)) return redirect('room', params);

  const running = await tables.deal(plan, measureBoard(plan.players.length), signal);
  if (isFailure(running)) return paint(problem(running));
  const lang = params.get('lang');
  readdress('game', { id: running.id, ...(lang && { lang }) });
  showLocalGame(running.table, needs);
}
