import { chooseCard } from '../ai/choose.ts';
import type { Clock } from '../common/clock.ts';
import type { State } from '../game/state.ts';
import type { View } from '../game/view.ts';
import { openTable } from '../table/table.ts';

export interface PlayParts {
  clock: Clock;
  soundLimit: number;
  save: (state: State) => State;
  show: (view: View) => void;
}

export type Play = ReturnType<typeof startPlay>;

/** A table on a server. It waits for devices' sounds, and rests while no device is there. */
export function startPlay(state: State, { clock, soundLimit, save, show }: PlayParts) {
  const table = openTable(state, {
    clock,
    save: (next) => Promise.resolve(save(next)),
    think: (view) => Promise.resolve(chooseCard(view)),
  });
  const hearing = new Set<object>();
  let shownAt = clock.ticks();
  let endAway: (() => void) | undefined;
  let endSound: (() => void) | undefined;
  let cancelLimit: (() => void) | undefined;

  /** The limit runs from the last move, so no device can stall a game by renewing its hold. */
  function holdForSounds() {
    cancelLimit?.();
    const left = hearing.size > 0 ? shownAt + soundLimit - clock.ticks() : 0;
    if (left > 0) {
      endSound ??= table.hold('sound');
      cancelLimit = clock.after(left, holdForSounds);
    } else {
      endSound?.();
      endSound = undefined;
    }
  }

  table.watch((view) => {
    shownAt = clock.ticks();
    holdForSounds();
    show(view);
  });

  return {
    send: table.send,
    setSound(device: object, playing: boolean) {
      if (playing) hearing.add(device);
      else hearing.delete(device);
      holdForSounds();
    },
    setAway(away: boolean) {
      endAway?.();
      endAway = away ? table.hold('away') : undefined;
    },
    close() {
      cancelLimit?.();
      table.close();
    },
  };
}
