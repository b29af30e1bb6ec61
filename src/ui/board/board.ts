import { html, nothing } from 'lit-html';
import { ref } from 'lit-html/directives/ref.js';
import { at } from '../../common/list.ts';
import type { Face } from '../../game/face.ts';
import { coordinate, fitGrid, halfOf } from '../../game/grid.ts';
import type { View } from '../../game/view.ts';
import { t } from '../../i18n/messages.ts';
import { cardLine } from '../../i18n/narration.ts';
import { boardCard } from '../widgets/card.ts';
import { field } from '../widgets/field.ts';
import { textSizes } from '../widgets/text-size.ts';
import './board.css';

/** Text that would be smaller than this many px on its card is repeated in a caption. */
const READABLE = 11;

function cardLabel(view: View, card: number): string {
  const shown = at(view.cards, card);
  if (shown.state === 'up') return cardLine(view, card);
  if (shown.state === 'matched') {
    return t('card.won', { card: cardLine(view, card), name: at(view.seats, shown.owner).name });
  }
  const place = coordinate(card, view.columns);
  if (!view.rules.split) return t('card.down', { place });
  return t(halfOf(card, view.cards.length) ? 'card.answer' : 'card.question', { place });
}

/** Won cards are labelled with these, and in a room they can change. */
const namesIn = ({ seats }: View): string => seats.map(({ name }) => name).join();

/** A tap has been handled by now. The mouse events that would follow only delay its card. */
function skipMouseEvents(event: TouchEvent) {
  if (event.cancelable) event.preventDefault();
}

/** The board, for play and for review. It follows the size of its place on the screen. */
export function createBoard(repaint: () => void, signal: AbortSignal, arrange = fitGrid) {
  let shown: View | undefined;
  let element: Element | undefined;
  let fit = { turned: false, scrolls: false, cell: Infinity };
  let cards: unknown[] = [];
  let cursor = 0;

  const sizes = new ResizeObserver(([size]) => {
    if (!size || !shown) return;
    const before = fit;
    fit = arrange(shown.cards.length, shown.columns, size.contentRect);
    const differs = fit.turned !== before.turned || fit.scrolls !== before.scrolls;
    if (differs || tooSmall(shown).length > 0) repaint();
  });
  signal.addEventListener('abort', () => sizes.disconnect());

  function attach(attached?: Element) {
    element = attached;
    if (attached) sizes.observe(attached, { box: 'border-box' });
  }

  /** The board is one stop for Tab: the card that had the focus last. */
  function noteFocus({ target }: FocusEvent) {
    const card = target instanceof HTMLElement ? Number(target.dataset.card ?? cursor) : cursor;
    cardAt(cursor)?.setAttribute('tabindex', '-1');
    cardAt((cursor = card))?.setAttribute('tabindex', '0');
  }

  function isTiny(face: Face) {
    const { byArea, byWord } = textSizes(face);
    return face.text !== undefined && (Math.min(byArea, byWord) * fit.cell) / 100 < READABLE;
  }

  const tooSmall = (view: View) =>
    view.cards
      .flatMap((card) => (card.state === 'up' && view.pause?.reason !== 'peek' ? card.face : []))
      .filter(isTiny);

  function caption(view: View) {
    const faces = tooSmall(view);
    if (faces.length === 0) return nothing;
    return html`<div class="caption" aria-hidden="true">
      ${faces.map(({ text, lang }) => html`<p dir="auto" lang=${lang ?? nothing}>${text}</p>`)}
    </div>`;
  }

  const drawCard = (view: View, place: number) =>
    boardCard({
      view: at(view.cards, place),
      place,
      label: cardLabel(view, place),
      back: view.rules.split ? halfOf(place, view.cards.length) : 0,
      coordinate: coordinate(place, view.columns),
    });

  function draw(view: View) {
    const last = shown && namesIn(shown) === namesIn(view) ? shown.cards : [];
    cards = view.cards.map(({ state }, place) =>
      state === last[place]?.state ? cards[place] : drawCard(view, place),
    );
    shown = view;
    const grid = field.grid({
      cards,
      zone: 'board',
      columns: view.columns,
      label: t('game.board'),
      rowLabel: (row) => t('game.row', { number: String(row + 1) }),
    });
    return html`<div class="board-area">
      <div
        data-board
        data-phase=${view.phase}
        data-zone="background"
        ?data-turned=${fit.turned}
        ?data-scrolls=${fit.scrolls}
        @focusin=${noteFocus}
        @touchend=${skipMouseEvents}
        ${ref(attach)}
      >
        ${grid}
      </div>
      ${caption(view)}
    </div>`;
  }

  const cardAt = (place: number) => element?.querySelector<HTMLElement>(`[data-card="${place}"]`);
  return { draw, cardAt, cursor: () => cursor, turned: () => fit.turned };
}
export type Board = ReturnType<typeof createBoard>;
