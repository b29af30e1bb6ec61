/**
 * Word and Excel copy a picture of a text along with it, and the text is meant. A file manager or a
 * browser copies a file's name or address along with it, and the file is meant.
 */
function isTextMeant(data: DataTransfer): boolean {
  const names = Array.from(data.files, ({ name }) => name);
  const namesFile = (line: string) =>
    /^(https?|file|blob|data):\S+$/.test(line) || names.some((name) => line.endsWith(name));
  const lines = data.getData('text/plain').split(/[\r\n]/);
  return lines.map((line) => line.trim()).some((line) => line && !namesFile(line));
}

/** Calls back with the files that are dropped or pasted. A dialog takes them before its screen. */
export function onFiles(
  take: (files: File[], target: EventTarget | null) => unknown,
  signal: AbortSignal,
  by: 'screen' | 'dialog' = 'screen',
) {
  const options = { signal, capture: by === 'dialog' };

  function receive(event: Event, data: DataTransfer | null) {
    if (!data?.files.length) return;
    if (event.type === 'paste' && isTextMeant(data)) return;
    event.preventDefault();
    event.stopPropagation();
    take([...data.files], event.target);
  }

  function allowDrop(event: DragEvent) {
    if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
  }

  addEventListener('dragover', allowDrop, { signal });
  addEventListener('drop', (event) => receive(event, event.dataTransfer), options);
  addEventListener('paste', (event) => receive(event, event.clipboardData), options);
}
