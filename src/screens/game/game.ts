import { isFailure } from '../../common/failure.ts';
import { problem } from '../../ui/widgets/page.ts';
import { showLocalGame, type LocalGameNeeds } from './local-game.ts';

/** Resumes a stored game. */
export default async function game(needs: LocalGameNeeds) {
  const { params, paint, tables, signal, readdress } = needs;
  const running = await tables.resume(params.get('id') ?? '', signal);
  if (isFailure(running)) return paint(problem(running));
  if (running.id !== params.get('id')) readdress('game', { id: running.id });
  showLocalGame(running.table, needs);
}
