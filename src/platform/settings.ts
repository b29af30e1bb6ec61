import * as v from 'valibot';
import { Plan } from '../game/plan.ts';
import { FORMAT_VERSION, Label } from '../game/state.ts';
import { decode, onWritten, readText, writeText } from './local.ts';
import { checked, type Report } from './stored.ts';

export const THEMES = ['system', 'light', 'dark'] as const;
export const SCALES = [1, 1.25, 1.5, 2] as const;
export const SCAN_STEPS = [0, 750, 1000, 1500, 2000, 3000, 5000] as const;

export const Preferences = v.object({
  version: v.literal(FORMAT_VERSION),
  lang: v.nullable(Label), // null follows the browser
  theme: v.picklist(THEMES),
  scale: v.picklist(SCALES),
  still: v.boolean(), // no motion, whatever the system says
  muted: v.boolean(),
  selfVoicing: v.boolean(),
  scanStep: v.picklist(SCAN_STEPS), // ms on each choice for a switch; 0 is off
  publicAddress: v.string(), // where others can open Flipside, for shared links
  plan: v.nullable(Plan), // the last set-up
});
export type Preferences = v.InferOutput<typeof Preferences>;

export const DEFAULTS: Preferences = {
  version: FORMAT_VERSION,
  lang: null,
  theme: 'system',
  scale: 1,
  still: false,
  muted: false,
  selfVoicing: false,
  scanStep: 0,
  publicAddress: '',
  plan: null,
};

const FIRST_SLOT = 'settings';

export function openSettings(report: Report) {
  const listeners = new Set<() => void>();
  const read = (key: string, tell = report) => checked(Preferences, decode(readText(key)), tell);
  const isUnreadable = (key: string) => readText(key) !== null && !read(key, () => null);

  // Settings that cannot be read stay where they are, and new ones go in the next slot.
  let key = FIRST_SLOT;
  while (isUnreadable(key)) key += '+';

  // Until there are new ones, reading the first slot tells what is wrong with it.
  let current = read(key) ?? read(FIRST_SLOT) ?? DEFAULTS;
  function adopt(next: Preferences) {
    current = next;
    for (const listener of listeners) listener();
  }
  onWritten(key, () => adopt(read(key) ?? current));

  return {
    get: () => current,
    set(change: Partial<Preferences>) {
      adopt({ ...current, ...change });
      if (!writeText(key, JSON.stringify(current))) report('cannot-save');
    },
    onChange(listener: () => void, signal?: AbortSignal) {
      listeners.add(listener);
      signal?.addEventListener('abort', () => listeners.delete(listener));
    },
  };
}
export type Settings = ReturnType<typeof openSettings>;
