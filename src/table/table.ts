import type { Clock } from '../common/clock.ts';
import { isFailure } from '../common/failure.ts';
import { at } from '../common/list.ts';
import { createQueue } from '../common/queue.ts';
import type { Move } from '../game/move.ts';
import { mayEndPause, pauseOf, thinkingTime } from '../game/pace.ts';
import { isComputer } from '../game/player.ts';
import type { State } from '../game/state.ts';
import { transition, type Refusal } from '../game/transition.ts';
import { project, type View } from '../game/view.ts';
import { stopwatch } from './stopwatch.ts';

/** `showing`: a sound, note or late picture needs its time. `away`: the game is out of sight, and its clock stops. */
export type Hold = 'showing' | 'away';

/** A running game, here or on a server. The game screen knows nothing else. */
export interface Table {
  /** Calls the listener with the view as it is now, and again after each change. */
  watch: (listener: (view: View) => void) => void;
  /** Whether this device plays for a seat. */
  plays: (seat: number) => boolean;
  send: (seat: number, move: Move) => Promise<Refusal | null>;
  /** Keeps pauses and computers from moving on, until the result is called. */
  hold: (reason: Hold) => () => void;
  close: () => void;
}

/** The side of a table that only its owner gets. */
export interface OwnTable extends Table {
  /** Takes over a state that was reached elsewhere, if it is further on. */
  follow: (state: State) => void;
}

export interface TableParts {
  clock: Clock;
  /** Stores the state, and answers with the one that stands: another's, if they moved first. */
  save: (state: State) => Promise<State>;
  /** The card that the computer to move turns. */
  think: (view: View) => Promise<number>;
}

const RETRY = 1000;

export function openTable(opening: State, { clock, save, think }: TableParts): OwnTable {
  let state = opening;
  const enqueue = createQueue(); // each move sees the state that the one before it left
  let cancelTimer: (() => void) | undefined;
  let closed = false;
  const listeners = new Set<(view: View) => void>();
  const holds = new Set<{ reason: Hold }>();
  const lastEvent = () => state.log.at(-1)?.at ?? 0;
  const playTime = stopwatch(clock, lastEvent());
  const inSight = () => ![...holds].some(({ reason }) => reason === 'away');
  let shownAt = playTime.read();
  const shownFor = () => playTime.read() - shownAt;

  /** A move is shown only once it is stored, so nothing that was seen can be lost. */
  async function apply(seat: number, move: Move): Promise<Refusal | null> {
    if (closed) return { cause: 'not-now' };
    const next = transition(state, seat, { ...move, at: playTime.read() });
    if (isFailure(next)) return next;
    show(await save({ ...next, updated: Math.round(clock.now()) }));
    return null;
  }

  function show(next: State) {
    const hasMoved = next.position !== state.position; // a new name prolongs no pause
    state = next;
    playTime.set(Math.max(playTime.read(), lastEvent()), inSight());
    if (hasMoved) shownAt = playTime.read();
    schedule(); // first, so that a screen's fault cannot stop the game
    const view = project(state, null);
    for (const listener of listeners) listener(view);
  }

  /** What happens next if nobody does anything, and how long after the last change. */
  function due(): { wait: number; move: () => Move | Promise<Move> } | null {
    const { phase, turn } = state.position;
    const pause = pauseOf(state);
    if (pause?.reason === 'stall' && state.seats.every(isComputer)) {
      return { wait: 0, move: () => ({ type: 'settle', end: true }) };
    }
    if (pause && pause.most !== null) return { wait: pause.most, move: () => ({ type: 'resume' }) };
    if (phase !== 'flipping' || !isComputer(at(state.seats, turn))) return null;
    return {
      wait: thinkingTime(state),
      move: async () => ({ type: 'flip', card: await think(project(state, turn)) }),
    };
  }

  function schedule(soonest = 0) {
    cancelTimer?.();
    const next = closed || holds.size > 0 ? null : due();
    if (!next) return;
    const planned = state;
    const act = async () => {
      const move = await next.move();
      const isStillDue = () => state === planned && holds.size === 0;
      return enqueue(() => (isStillDue() ? apply(state.position.turn, move) : null));
    };
    cancelTimer = clock.after(Math.max(soonest, next.wait - shownFor()), () => {
      // A computer or a store that failed gets another try: a game must never hang on one.
      act().then(
        (refusal) => refusal && schedule(RETRY),
        () => schedule(RETRY),
      );
    });
  }

  const tooSoon = (seat: number) =>
    holds.size > 0 || shownFor() < (pauseOf(state)?.least ?? 0) || !mayEndPause(state, seat);

  function holdsChanged() {
    playTime.set(playTime.read(), inSight());
    schedule();
  }

  schedule();
  return {
    watch(listener) {
      listeners.add(listener);
      listener(project(state, null));
    },
    plays: (seat) => seat in state.seats && !isComputer(at(state.seats, seat)),
    send: (seat, move) =>
      enqueue<Refusal | null>(() =>
        move.type === 'resume' && tooSoon(seat) ? { cause: 'not-now' } : apply(seat, move),
      ),
    hold(reason) {
      const hold = { reason };
      holds.add(hold);
      holdsChanged();
      return () => {
        if (holds.delete(hold)) holdsChanged();
      };
    },
    follow(other) {
      void enqueue(() => {
        if (other.revision > state.revision) show(other);
      });
    },
    close() {
      closed = true;
      listeners.clear();
      cancelTimer?.();
    },
  };
}
