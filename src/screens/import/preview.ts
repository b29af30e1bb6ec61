import { html } from 'lit-html';
import { when } from 'lit-html/directives/when.js';
import type { Pair } from '../../decks/deck.ts';
import type { Reading, Skipped } from '../../formats/read.ts';
import type { Layout } from '../../formats/reading.ts';
import type { Face } from '../../game/face.ts';
import { list } from '../../i18n/formatting.ts';
import { number, t } from '../../i18n/messages.ts';
import { faceName } from '../../i18n/names.ts';
import { stillCard } from '../../ui/widgets/card.ts';
import { longList } from '../../ui/widgets/long-list.ts';
import { alert } from '../../ui/widgets/page.ts';

const PAIRS_SHOWN = 500;
const SKIPPED_SHOWN = 20;
const ABSENT_NAMED = 10;

/** Draws what was read: first what went wrong, then the pairs. */
export function createPreview(repaint: () => void) {
  const somePairs = longList(PAIRS_SHOWN, repaint);
  const someSkipped = longList(SKIPPED_SHOWN, repaint);

  const skippedAlert = (skipped: Skipped[]) =>
    html`<div class="alert" role="alert">
      <b>${t('import.skipped', { count: skipped.length })}</b>${someSkipped(skipped, skippedRows)}
    </div>`;

  return ({ deck, skipped, absent, layout }: Reading) => [
    when(layout, unusedAlert),
    when(skipped.length > 0, () => skippedAlert(skipped)),
    when(absent.length > 0, () => absentAlert(absent)),
    somePairs(deck.pairs, pairRows),
  ];
}

function unusedAlert({ unused, names }: Layout) {
  const named = unused.map(
    (column) => `${names[column]?.slice(0, 30) ?? ''} (${number(column + 1)})`,
  );
  return when(named.length > 0, () => alert(t('import.unused', { names: list(named) })));
}

const absentAlert = (files: string[]) =>
  alert(t('import.absent', { count: files.length, names: list(files.slice(0, ABSENT_NAMED)) }));

const skippedRows = (rows: Skipped[]) =>
  html`<ul>
    ${rows.map(skippedRow)}
  </ul>`;

const skippedRow = ({ line, text, reason }: Skipped) =>
  html`<li>
    ${t('import.line', { line: String(line), reason: t(`skipped.${reason}`) })}
    <bdi><q>${text}</q></bdi>
  </li>`;

const pairRows = (pairs: Pair[]) =>
  html`<ol class="preview">
    ${pairs.map(({ faces }, index) => html`<li data-pair=${index}>${faces.map(side)}</li>`)}
  </ol>`;

function side({ text, ...media }: Face, index: number) {
  const card = () =>
    html`<span class="slot" role="img" aria-label=${faceName(media)}>${stillCard(media)}</span>`;
  const thumbnail = when(media.picture ?? media.sound, card);
  return html`<span data-side=${index} dir="auto">${thumbnail}${text}</span>`;
}
