import { createListeners } from '../common/listeners.ts';
import { DEFAULTS, SETTINGS, type Preferences } from './documents/settings.ts';
import { readText, type StorageParts } from './stores.ts';

export function openSettings({ local, report, unsaved }: StorageParts) {
  const listeners = createListeners();
  const read = (key: string) => readText(SETTINGS, local.get(key), report);
  const isUnreadable = (key: string) =>
    local.get(key) !== null && !readText(SETTINGS, local.get(key));

  // Settings that cannot be read stay where they are, and new ones go in the next slot.
  let key = SETTINGS.folder;
  while (isUnreadable(key)) key += '+';

  // Until there are new ones, reading the first slot tells what is wrong with it.
  let current = read(key) ?? read(SETTINGS.folder) ?? DEFAULTS;
  local.watch(key, () => {
    current = read(key) ?? current;
    listeners.tell();
  });

  function save() {
    if (local.set(key, JSON.stringify(current))) unsaved.clear(key);
    else unsaved.mark(key, save);
  }

  function set(change: Partial<Preferences>) {
    current = { ...current, ...change };
    save();
    listeners.tell();
  }

  return {
    get: () => current,
    set,
    watch: listeners.add,
    /** Takes from a backup only the settings that were never changed here. */
    restore(restored: Preferences) {
      const changedHere = Object.entries(current).filter(
        ([name, value]) => value !== DEFAULTS[name as keyof Preferences],
      );
      set({ ...restored, ...Object.fromEntries(changedHere) });
    },
  };
}
export type Settings = ReturnType<typeof openSettings>;
