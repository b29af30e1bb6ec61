import { html, nothing } from 'lit-html';
import { when } from 'lit-html/directives/when.js';
import { isFailure } from '../../common/failure.ts';
import { readFile, readText, type Choices, type Layout, type Reading } from '../../formats/read.ts';
import type { KnownFailure } from '../../i18n/errors.ts';
import { t } from '../../i18n/messages.ts';
import type { ListedDeck } from '../../storage/decks.ts';
import { announce } from '../../ui/announcer.ts';
import { fields } from '../../ui/widgets/form.ts';
import { errorAlert } from '../../ui/widgets/page.ts';
import { panel, progressBar } from '../../ui/widgets/panel.ts';
import type { Needs } from '../screen.ts';
import { corrections, partMenu } from './layout.ts';
import { createPreview } from './preview.ts';
import { createSaving, type SavingNeeds } from './saving.ts';
import type { Source } from './source.ts';

export type ListNeeds = Needs<'holdMedia'> & SavingNeeds;

const countOf = (reading?: Reading) => t('count.pairs', { count: reading?.deck.pairs.length ?? 0 });

const isInDoubt = ({ layout, deck }: Reading): boolean =>
  Boolean(layout?.doubtful || layout?.header) || deck.pairs.length === 0;

/** A choice that was taken back is `undefined`. */
const asLayout = (choices: Choices): Partial<Layout> =>
  Object.fromEntries(Object.entries(choices).filter(([, value]) => value !== undefined));

/** One list on its way in: how it reads, and all that the user has corrected about it. */
export function createList(needs: ListNeeds, repaint: () => void) {
  const preview = createPreview(repaint);
  const saving = createSaving(needs, () => whole, repaint);
  let source: Source = '';
  let choices: Choices = {};
  let latest = new AbortController();
  let whole = Promise.resolve<Reading | undefined>(undefined);
  let reading: Reading | undefined;
  let layout: Layout | null = null; // outlives a correction that fails, so that it can be undone
  let isOpen = false; // the corrections: while in doubt, and after that if they are in use
  let failure: KnownFailure | undefined;
  let progress: number | undefined; // while a file is being read

  function show(found?: Reading, share?: number) {
    reading = found && { ...found, media: needs.holdMedia(found.media) };
    layout = found?.layout ?? (layout && { ...layout, ...asLayout(choices) });
    isOpen = !found || isInDoubt(found) || (isOpen && Object.keys(choices).length > 0);
    progress = share;
    repaint();
  }

  async function finish(signal: AbortSignal): Promise<Reading | undefined> {
    const before = countOf(reading);
    if (typeof source !== 'string' && !layout) show(undefined, 0);
    const result =
      typeof source === 'string'
        ? readText(source, choices)
        : await readFile(source, choices, { signal, show });
    if (signal.aborted) return undefined;
    failure = isFailure(result) && source !== '' ? result : undefined;
    show(isFailure(result) ? undefined : result);
    if (reading && countOf(reading) !== before) void announce(countOf(reading));
    return reading;
  }

  function read(next = source) {
    source = next;
    latest.abort();
    latest = new AbortController();
    whole = finish(latest.signal);
  }

  function correct(chosen: Choices) {
    choices = { ...choices, ...chosen };
    read();
  }

  function savingRow(own: ListedDeck[]) {
    const usable = reading?.deck.pairs.length ? reading : undefined;
    return html`<div class="saving">
      ${fields(
        when(layout, (found) => partMenu(found, correct)),
        when(usable, (found) => saving.fields(found, own)),
      )}
      ${when(usable, saving.buttons)}
      <p role="status">${when(progress === undefined && usable, saving.changes)}</p>
    </div>`;
  }

  function draw(own: ListedDeck[]) {
    const results = () =>
      panel(
        progress === undefined ? countOf(reading) : t('import.reading'),
        progress === undefined ? nothing : progressBar(t('import.reading'), progress, 1),
        savingRow(own),
        when(layout, (found) => corrections(found, isOpen, correct)),
        when(reading, preview),
      );
    return [errorAlert(failure), when(reading ?? layout ?? progress !== undefined, results)];
  }

  return { read, draw, stop: () => latest.abort() };
}
