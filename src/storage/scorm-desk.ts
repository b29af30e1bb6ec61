import type { Clock } from '../common/clock.ts';
import { MAX_NAME } from '../game/player.ts';
import { resultOfAttempt, type Attempt } from '../homework/attempt.ts';
import { scoreOf } from '../homework/result.ts';
import type { Desk } from './desk.ts';
import { ATTEMPT } from './documents/attempt.ts';
import { readStoredText } from './stores.ts';

/** What a learning platform offers under SCORM 1.2. The standard answers "true" or "false". */
export interface ScormApi {
  LMSInitialize: (nothing: '') => unknown;
  LMSGetValue: (element: string) => string;
  LMSSetValue: (element: string, value: string) => unknown;
  LMSCommit: (nothing: '') => unknown;
  LMSFinish: (nothing: '') => unknown;
}

const MAX_SUSPEND_DATA = 4096;

const worked = (answer: unknown) => String(answer) === 'true';

/** Platforms give a name as "Last, First". */
const spokenName = (listed: string) =>
  listed
    .replace(/^(.*?),(.*)$/s, '$2 $1')
    .trim()
    .slice(0, MAX_NAME);

/** A board with too many moves to keep begins again. */
function suspendData(attempt: Attempt): string {
  const whole = JSON.stringify(attempt);
  return whole.length <= MAX_SUSPEND_DATA ? whole : JSON.stringify({ ...attempt, moves: [] });
}

function timespan(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  return [seconds / 3600, (seconds / 60) % 60, seconds % 60]
    .map((part) => String(Math.floor(part)).padStart(2, '0'))
    .join(':');
}

/** A desk on a learning platform, if that lets a session begin. */
export function scormDesk(api: ScormApi, { ticks }: Clock) {
  if (!worked(api.LMSInitialize(''))) return null;
  const began = ticks();
  const set = (values: Record<string, string>) =>
    Object.entries(values)
      .map(([element, value]) => api.LMSSetValue(`cmi.${element}`, value))
      .every(worked);
  const commit = () =>
    set({ 'core.session_time': timespan(ticks() - began) }) && worked(api.LMSCommit(''));

  // A session that ends with no status counts as completed.
  if (['not attempted', ''].includes(api.LMSGetValue('cmi.core.lesson_status'))) {
    set({ 'core.lesson_status': 'incomplete' });
  }
  set({ 'core.exit': 'suspend' });

  const desk: Desk = {
    learner: spokenName(api.LMSGetValue('cmi.core.student_name')),

    load: () => readStoredText(ATTEMPT, api.LMSGetValue('cmi.suspend_data')),

    save(attempt) {
      const result = resultOfAttempt(attempt);
      const isSet = set({
        suspend_data: suspendData(attempt),
        ...(result && {
          'core.score.min': '0',
          'core.score.max': '100',
          'core.score.raw': String(Math.round(100 * scoreOf(result))),
          'core.lesson_status': 'completed',
          'core.exit': '',
        }),
      });
      // A commit may block the page for a round trip, so it waits for the end of a board.
      return attempt.moves.length > 0 ? isSet : commit() && isSet;
    },

    clear: () => set({ suspend_data: '' }),
    watch: () => undefined, // a platform runs one session at a time
  };

  function finish() {
    commit();
    api.LMSFinish('');
  }
  return { ...desk, commit, finish };
}
