import { html } from 'lit-html';
import { expectFile } from '../../formats/read.ts';
import { t } from '../../i18n/messages.ts';
import { filePicker, labelled, withField } from '../../ui/widgets/form.ts';
import { actions, panel } from '../../ui/widgets/panel.ts';

export type Source = string | File;

const EXAMPLE = 'dog - Hund\ncat - Katze\n2 + 2 = 4';
const HUGE_PASTE = 50_000; // characters

/** Whether a text is an edit of another, and not the next list: most of the other is still there. */
function isEditOf(old: Source, text: string): boolean {
  if (typeof old !== 'string') return false;
  const shorter = Math.min(old.length, text.length);
  let [head, tail] = [0, 0];
  while (head < shorter && old[head] === text[head]) head++;
  while (head + tail < shorter && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
  return (head + tail) * 2 > old.length;
}

interface Takers {
  start: (source: Source) => void; // the next list
  edit: (text: string) => void; // the same one, changed
}

/** Where a list is pasted or typed, or its file is chosen. */
export function sourcePanel(source: Source, { start, edit }: Takers) {
  const takeText = withField(({ value }) => (isEditOf(source, value) ? edit : start)(value));

  /** A browser takes seconds to lay a huge text out in a field, so that is only previewed. */
  function takePaste(event: ClipboardEvent) {
    const text = event.clipboardData?.getData('text/plain') ?? '';
    const field = event.currentTarget as HTMLTextAreaElement;
    const replacesAll = field.selectionEnd - field.selectionStart === field.value.length;
    if (!replacesAll || !text) return;
    if (text.length < HUGE_PASTE) return start('');
    event.preventDefault();
    field.value = '';
    start(text);
  }

  const pasteArea = html`<textarea
    rows=${typeof source === 'string' ? 6 : 3}
    dir="auto"
    wrap="off"
    spellcheck="false"
    placeholder=${EXAMPLE}
    @input=${takeText}
    @paste=${takePaste}
  ></textarea>`;
  const picker = filePicker('upload', t('import.file'), ([file]) => file && start(file));
  const note = typeof source === 'string' ? t('import.kinds') : html`<bdi>${source.name}</bdi>`;
  return panel(
    null,
    labelled(t('import.paste'), pasteArea),
    actions(html`<span @click=${expectFile}>${picker}</span>`, html`<small>${note}</small>`),
  );
}
