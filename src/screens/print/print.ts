import { html } from 'lit-html';
import { when } from 'lit-html/directives/when.js';
import { range } from '../../common/list.ts';
import { loads } from '../../common/page-life.ts';
import {
  facesWithSides,
  hasNotation,
  isComplete,
  isSplit,
  type Deck,
  type Pair,
} from '../../decks/deck.ts';
import { countLosses, type Losses } from '../../decks/losses.ts';
import { faceKey } from '../../game/face.ts';
import { textWidthOf } from '../../game/text-width.ts';
import { deckTitle } from '../../i18n/deck-names.ts';
import { number, t } from '../../i18n/messages.ts';
import { button } from '../../ui/widgets/button.ts';
import { loadNotation } from '../../ui/widgets/card-text.ts';
import { stillCard } from '../../ui/widgets/card.ts';
import { field } from '../../ui/widgets/field.ts';
import { fields, menu, toggle } from '../../ui/widgets/form.ts';
import { errorAlert, page, problem } from '../../ui/widgets/page.ts';
import { panel } from '../../ui/widgets/panel.ts';
import { href } from '../routes.ts';
import type { Needs } from '../screen.ts';
import './print.css';

type PrintNeeds = Needs<'paint' | 'params' | 'decks'>;

const PAIRS_A_SHEET = 6;
/** A print dialog chokes on thousands of pages, so a huge deck goes in batches. */
const PAIRS_A_BATCH = 180;

const isVisible = ({ faces }: Pair) =>
  faces.every(({ text, picture }) => faceKey({ text, picture }));

const LOSSES: Losses<'blank-left-out' | 'sound-left-out' | 'unprinted'> = [
  ['blank-left-out', (pair) => !isComplete(pair)],
  ['sound-left-out', (pair) => !isVisible(pair)],
  ['unprinted', ({ faces }) => faces.some(({ sound, note }) => sound ?? note)],
];

/** Where each run begins, when `count` things are cut into runs of `size`. */
const starts = (count: number, size: number) =>
  range(Math.ceil(count / size)).map((index) => index * size);

/** A sheet of faces, and perhaps one of their backs, which is mirrored for two-sided printing. */
function sheet(deck: Deck, pairs: Pair[], withBacks: boolean, split: boolean) {
  const faces = pairs.flatMap((pair) => facesWithSides(deck, pair));
  const fronts = faces.map((face) => stillCard({ ...face, sound: '' }));
  const backs = faces.map((_, index) => stillCard(null, split ? index % 2 : 0));
  return html`<div class="sheet" .style=${`--text-width:${textWidthOf(faces) || 1}`}>
      ${field.row({ cards: fronts })}
    </div>
    ${when(withBacks, () => html`<div class="sheet backs">${field.row({ cards: backs })}</div>`)}`;
}

/** The print dialog takes the page as it is, so it waits for the pictures. */
async function printWhole() {
  await Promise.all(Array.from(document.images, loads));
  print();
}

/** A deck as cut-out cards. */
export default async function printScreen({ paint, params, decks }: PrintNeeds) {
  const id = params.get('deck') ?? '';
  const deck = await decks.find(id);
  if (!deck) return paint(problem({ cause: 'no-deck', detail: id }));
  if (hasNotation(deck)) await loadNotation();
  showSheets(deck, paint);
}

function showSheets(deck: Deck, paint: PrintNeeds['paint']) {
  const pairs = deck.pairs.filter(isVisible);
  const losses = countLosses(deck.pairs, LOSSES, number);
  const split = isSplit(deck);
  let chosen = { first: 0, withBacks: true };

  function choose(changed: Partial<typeof chosen>) {
    chosen = { ...chosen, ...changed };
    repaint();
  }

  function batchName(first: number) {
    const last = Math.min(pairs.length, first + PAIRS_A_BATCH);
    return `${number(first + 1)}–${number(last)}`;
  }

  const batchMenu = () =>
    menu(t('column.pairs'), {
      options: starts(pairs.length, PAIRS_A_BATCH),
      value: chosen.first,
      name: batchName,
      change: (first) => choose({ first }),
    });

  const controls = () =>
    panel(
      null,
      html`<p>${t('print.help')}</p>`,
      losses.map(errorAlert),
      fields(
        button('print', t('title.print'), printWhole, 'primary'),
        toggle(t('print.backs'), chosen.withBacks, (withBacks) => choose({ withBacks })),
        when(pairs.length > PAIRS_A_BATCH, batchMenu),
      ),
    );

  function sheets() {
    const batch = pairs.slice(chosen.first, chosen.first + PAIRS_A_BATCH);
    const drawn = starts(batch.length, PAIRS_A_SHEET).map((start) =>
      sheet(deck, batch.slice(start, start + PAIRS_A_SHEET), chosen.withBacks, split),
    );
    return html`<div class="sheets" aria-hidden="true">${drawn}</div>`;
  }

  function repaint() {
    paint(
      page(
        t('decks.print', { title: deckTitle(deck) }),
        [controls(), sheets()],
        href('deck', { id: deck.id }),
      ),
    );
  }

  repaint();
}
