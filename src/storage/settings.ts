import { DEFAULTS, SETTINGS, type Preferences } from './documents/settings.ts';
import { openLocalDocument, type LocalParts } from './local-document.ts';

export function openSettings(parts: LocalParts) {
  const { get, change, watch } = openLocalDocument(SETTINGS, DEFAULTS, parts);
  const set = (changed: Partial<Preferences>) => change((current) => ({ ...current, ...changed }));
  return {
    get,
    set,
    watch,
    /** Takes from a backup only the settings that have their default here, and never its own time. */
    restore(restored: Preferences) {
      const changedHere = Object.entries(get()).filter(
        ([name, value]) => value !== DEFAULTS[name as keyof Preferences],
      );
      set({ ...restored, ...Object.fromEntries(changedHere), backedUp: get().backedUp });
    },
  };
}
export type Settings = ReturnType<typeof openSettings>;
