import { chooseCard } from '../ai/choose.ts';
import type { Clock } from '../common/clock.ts';
import type { State } from '../game/state.ts';
import type { View } from '../game/view.ts';
import { openTable } from '../table/table.ts';

export interface PlayParts {
  clock: Clock;
  soundLimit: number;
  save: (state: State) => Promise<State>;
  /** Gets the view after each move. */
  show: (view: View) => void;
}

/** A table on a server. It starts at rest, and in play waits for devices' sounds. */
export function startPlay(state: State, { clock, soundLimit, save, show }: PlayParts) {
  const table = openTable(state, {
    clock,
    save,
    think: (view) => Promise.resolve(chooseCard(view)),
  });
  const hearing = new Set<object>();
  let shownAt = clock.ticks();
  let endRest: (() => void) | undefined = table.hold('away');
  let endSound: (() => void) | undefined;
  let cancelLimit: (() => void) | undefined;

  /** The limit runs from the last move, so no device can stall a game by renewing its hold. */
  function holdForSounds() {
    cancelLimit?.();
    const left = hearing.size > 0 ? shownAt + soundLimit - clock.ticks() : 0;
    if (left > 0) {
      endSound ??= table.hold('showing');
      cancelLimit = clock.after(left, holdForSounds);
    } else {
      endSound?.();
      endSound = undefined;
    }
  }

  table.watch((view) => {
    shownAt = clock.ticks();
    holdForSounds();
    if (view.revision > state.revision) show(view);
  });

  return {
    send: table.send,
    setSound(device: object, playing: boolean) {
      if (playing) hearing.add(device);
      else hearing.delete(device);
      holdForSounds();
    },
    setResting(rests: boolean) {
      endRest?.();
      endRest = rests ? table.hold('away') : undefined;
    },
    close() {
      cancelLimit?.();
      table.close();
    },
  };
}
