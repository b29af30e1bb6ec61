import type { Draft } from './draft.ts';

/** Has Ctrl+Z and its kin go through the deck's history. A field's own knows only what was typed. */
export function listenForUndo({ undo, redo }: Draft, signal: AbortSignal) {
  function obey(event: KeyboardEvent) {
    const { key, code, ctrlKey, metaKey, altKey, shiftKey, target } = event;
    const isSearch = target instanceof HTMLInputElement && target.type === 'search';
    if (!(ctrlKey || metaKey) || altKey || isSearch) return;
    // On a Cyrillic or Arabic keyboard, a letter is the one that its key also bears.
    const letter = /^[a-z]$/i.test(key) ? key.toUpperCase() : code.replace('Key', '');
    const command = { Z: shiftKey ? redo : undo, Y: redo }[letter];
    if (!command) return;
    event.preventDefault();
    void command();
  }
  addEventListener('keydown', obey, { signal });
}
