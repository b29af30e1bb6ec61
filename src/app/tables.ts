import { isFailure } from '../common/failure.ts';
import { newId } from '../common/id.ts';
import { later, once } from '../common/later.ts';
import { afterPaint } from '../common/page-life.ts';
import { init } from '../game/init.ts';
import type { State } from '../game/state.ts';
import type { RunningGame, Tables } from '../screens/services.ts';
import { openTable } from '../table/table.ts';
import type { AppParts } from './parts.ts';

/** Runs games on this device. The state goes to the table and to storage, never to a screen. */
export function localTables({ storage, dealer, media }: AppParts): Tables {
  const {
    games,
    stores: { clock },
  } = storage;

  function run(state: State, signal: AbortSignal, isNew: boolean): RunningGame {
    const { save, follow } = games.play(state, signal);
    async function saveAndLearn(next: State) {
      const stands = await save(next);
      if (stands.position.phase === 'done') {
        void import('./learning.ts').then(({ learnFrom }) => learnFrom(storage, stands));
      }
      return stands;
    }
    const think = later(
      once(async () => (await import('../device/computer.ts')).startComputer(signal)),
    );
    const table = openTable(state, { clock, save: saveAndLearn, think });
    if (signal.aborted) table.close();
    else if (isNew) void save(state);
    follow(table.follow);
    // Sorted, so that the order of loading says nothing about the deal.
    const pictures = state.cards.flatMap(({ face }) => face.picture ?? []).sort();
    afterPaint(() => void media.preload(pictures, signal).then(games.sweep));
    return { id: state.id, table };
  }

  return {
    async deal(plan, area, signal) {
      const seed = plan.seed ?? newId();
      const drawn = await dealer.draw(plan, seed);
      if (isFailure(drawn)) return drawn;
      return run(init({ ...drawn, id: newId(), now: clock.now(), seed, area }), signal, true);
    },

    async resume(id, signal) {
      const state = await games.load(id);
      return state ? run(state, signal, false) : { cause: 'no-game' };
    },
  };
}
