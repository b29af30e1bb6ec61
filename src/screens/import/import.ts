import { html } from 'lit-html';
import { when } from 'lit-html/directives/when.js';
import { isFailure } from '../../common/failure.ts';
import { newId } from '../../common/id.ts';
import { readFile, readText, type Choices, type Reading } from '../../formats/read.ts';
import type { KnownFailure } from '../../i18n/errors.ts';
import { t } from '../../i18n/messages.ts';
import { announce } from '../../ui/announcer.ts';
import { onFiles } from '../../ui/input/files.ts';
import { filePicker, labelled, withField } from '../../ui/widgets/form.ts';
import { button } from '../../ui/widgets/icon.ts';
import { errorAlert, page } from '../../ui/widgets/page.ts';
import { actions, fields, panel } from '../../ui/widgets/panel.ts';
import { titleField } from '../../ui/widgets/title-field.ts';
import { href } from '../routes.ts';
import type { Needs } from '../screen.ts';
import { corrections } from './layout.ts';
import { createPreview } from './preview.ts';
import './import.css';

type ImportNeeds = Needs<'paint' | 'signal' | 'navigate' | 'keep' | 'holdMedia'>;
type Source = string | File;

const EXAMPLE = 'dog - Hund\ncat - Katze\n2 + 2 = 4';
const HUGE_PASTE = 50_000; // characters

const countOf = ({ deck }: Reading) => t('count.pairs', { count: deck.pairs.length });

/** A paste or a file, previewed at once. Nothing is stored until it is asked for. */
export default function importScreen({ paint, signal, navigate, keep, holdMedia }: ImportNeeds) {
  const id = newId();
  const preview = createPreview(repaint);
  let source: Source = '';
  let choices: Choices = {};
  let reading: Reading | undefined;
  let failure: KnownFailure | undefined;
  let title: string | undefined; // once the user has given one

  async function read(next: Source, chosen: Choices) {
    [source, choices] = [next, chosen];
    const result = typeof next === 'string' ? readText(next, chosen) : await readFile(next, chosen);
    if (source !== next || choices !== chosen) return; // a later reading has begun
    const before = reading?.deck.pairs.length;
    reading = isFailure(result) ? undefined : { ...result, media: holdMedia(result.media) };
    failure = isFailure(result) && next !== '' ? result : undefined;
    repaint();
    if (reading && reading.deck.pairs.length !== before) void announce(countOf(reading));
  }

  const takeFile = ([file]: File[]) => file && read(file, {});
  const correct = (chosen: Choices) => void read(source, { ...choices, ...chosen });

  function takeText({ value }: HTMLInputElement) {
    const isSameList = value !== '' && typeof source === 'string';
    void read(value, isSameList ? choices : {});
  }

  /** A browser takes seconds to lay a huge text out in a field, so that is only previewed. */
  function takeHugePaste(event: ClipboardEvent) {
    const text = event.clipboardData?.getData('text/plain') ?? '';
    const field = event.currentTarget as HTMLTextAreaElement;
    const replacesAll = field.selectionEnd - field.selectionStart === field.value.length;
    if (text.length < HUGE_PASTE || !replacesAll) return;
    event.preventDefault();
    field.value = '';
    void read(text, {});
  }

  async function save({ deck, media }: Reading, then: (id: string) => void) {
    const named = { ...deck, id: deck.id || id, title: title ?? deck.title, updated: Date.now() };
    const kept = await keep({ games: [], decks: [named], media });
    then(kept.decks[0]?.id ?? id);
  }

  function sourcePanel() {
    const pasteArea = html`<textarea
      rows="6"
      dir="auto"
      wrap="off"
      spellcheck="false"
      placeholder=${EXAMPLE}
      @input=${withField(takeText)}
      @paste=${takeHugePaste}
    ></textarea>`;
    const note = typeof source === 'string' ? t('import.kinds') : source.name;
    return panel(
      null,
      labelled(t('import.paste'), pasteArea),
      actions(
        filePicker('upload', t('import.file'), takeFile),
        html`<small dir="auto">${note}</small>`,
      ),
    );
  }

  function savingFields(found: Reading) {
    const play = () => save(found, (saved) => navigate('setup', { deck: saved }));
    const edit = () => save(found, (saved) => navigate('editor', { id: saved }));
    return fields(
      titleField(title ?? found.deck.title, (typed) => (title = typed)),
      button('play', t('import.play'), play, 'primary'),
      button('edit', t('import.edit'), edit),
    );
  }

  function readingPanel(found: Reading) {
    const hasPairs = found.deck.pairs.length > 0;
    return panel(
      countOf(found),
      when(hasPairs, () => savingFields(found)),
      when(found.layout, (layout) => corrections(layout, hasPairs, correct)),
      preview(found),
    );
  }

  function repaint() {
    const sections = [sourcePanel(), errorAlert(failure), when(reading, readingPanel)];
    paint(page(t('title.import'), sections, href('decks')));
  }

  onFiles(takeFile, signal);
  repaint();
}
