type Command = (event: KeyboardEvent) => void;

/** What each key does on a screen, as `command[event.type][event.key]`. */
export type Commands = Partial<Record<'keydown' | 'keyup', Record<string, Command>>>;

/**
 * Obeys keys, perhaps only while the focus is `within` something. Those that are being typed into a
 * field, or belong to a dialog or the browser, are left alone.
 */
export function listenForKeys(command: Commands, signal: AbortSignal, within = '*') {
  for (const type of ['keydown', 'keyup'] as const) {
    const obey = (event: KeyboardEvent) => {
      const { target, key, code, altKey, ctrlKey, metaKey } = event;
      const isTaken =
        target instanceof Element &&
        (target.closest('input, textarea, select, dialog') ?? !target.closest(within));
      // On a Cyrillic or Arabic keyboard, a letter is the one that its key also bears.
      const run = command[type]?.[key] ?? command[type]?.[/^Key(.)$/.exec(code)?.[1] ?? ''];
      if (!run || isTaken || altKey || ctrlKey || metaKey || event.defaultPrevented) return;
      event.preventDefault();
      run(event);
    };
    addEventListener(type, obey, { signal });
  }
}
