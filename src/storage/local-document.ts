import { createListeners } from '../common/listeners.ts';
import type { DocumentKind } from './documents/document.ts';
import { readStoredText, type Report, type StorageParts } from './stores.ts';

export type LocalParts = Pick<StorageParts, 'local' | 'unsaved'> & { report?: Report };

/** A small document that is needed at once: it is kept in the local store, and shared by all tabs. */
export function openLocalDocument<Value extends object>(
  kind: DocumentKind<Value>,
  blank: Value,
  { local, report, unsaved }: LocalParts,
) {
  const listeners = createListeners();
  const read = (key: string) => readStoredText(kind, local.get(key), report);

  // One that cannot be read stays where it is, and a new one goes in the next slot.
  function usableSlot(key: string): { key: string; found: Value | undefined } {
    const found = readStoredText(kind, local.get(key));
    return found || local.get(key) === null ? { key, found } : usableSlot(`${key}+`);
  }
  const { key, found } = usableSlot(kind.folder);

  // Until there is a new one, reading the first slot tells what is wrong with it.
  let current = found ?? read(kind.folder) ?? blank;
  local.watch(key, () => {
    current = read(key) ?? current;
    listeners.tell();
  });

  function save() {
    if (local.set(key, JSON.stringify(current))) unsaved.clear(key);
    else unsaved.mark(key, save);
  }

  return {
    get: () => current,
    change(edit: (value: Value) => Value) {
      const before = current;
      current = edit(before);
      if (current === before) return;
      save();
      listeners.tell();
    },
    watch: listeners.add,
  };
}
