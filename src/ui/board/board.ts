import { html, nothing } from 'lit-html';
import { ref } from 'lit-html/directives/ref.js';
import { at } from '../../common/list.ts';
import { faceSeen, upCards } from '../../game/cards.ts';
import { faceKey } from '../../game/face.ts';
import { coordinate, fitGrid, halfOf, rowsOf } from '../../game/grid.ts';
import { hintFor } from '../../game/hint.ts';
import type { View } from '../../game/view.ts';
import { t } from '../../i18n/messages.ts';
import { placeName } from '../../i18n/table-lines.ts';
import { cardText, loadNotation } from '../widgets/card-text.ts';
import { boardCard, stillCard, type BoardCard } from '../widgets/card.ts';
import { field } from '../widgets/field.ts';
import { hueOf } from '../widgets/looks.ts';
import { token } from '../widgets/token.ts';
import { cardLabel } from './card-label.ts';
import './board.css';

/** Text that is smaller than this many px on its card is repeated in a caption. */
const READABLE = 11;

/** Won cards are labelled with these, and in a room they can change. */
const playersIn = ({ seats }: View): string => seats.map(({ name, kind }) => name + kind).join();

/** A tap has been handled by now. The mouse events that would follow only delay its card. */
function skipMouseEvents(event: TouchEvent) {
  if (event.cancelable) event.preventDefault();
}

/** Who won a card and, unless its mates look the same, a number that they all bear. */
function badge(view: View, card: number, owner: number) {
  const matches = view.turns.filter(({ result }) => result === 'match');
  const index = matches.findIndex(({ cards }) => cards.includes(card));
  const mates = at(matches, index).cards;
  const faces = new Set(mates.map((mate) => faceKey(faceSeen(view, mate))));
  // Where numbers are called, it must not be that of a card which is still in play.
  const shared = view.rules.numbers ? Math.min(...mates) : index;
  const pair = faces.size > 1 || view.sharedFaces ? html`<b>${shared + 1}</b>` : nothing;
  return html`<span class="badge">${token(view.seats, owner)}${pair}</span>`;
}

type Marks = Pick<BoardCard, 'isHint' | 'isMiss' | 'isTabStop'>;

function drawCard(view: View, place: number, marks: Marks) {
  const card = at(view.cards, place);
  const isOpen = view.rules.open && card.state !== 'matched';
  return boardCard({
    view: card,
    place,
    label: cardLabel(view, place, marks.isHint),
    back: halfOf(view, place),
    coordinate: coordinate(view, place),
    number: view.rules.numbers && card.state !== 'matched' ? String(place + 1) : null,
    isOpen,
    hue: card.state === 'matched' ? hueOf(view.seats, card.owner) : null,
    ...marks,
    badge: card.state === 'matched' ? badge(view, place, card.owner) : nothing,
  });
}

/** The board. For play it follows the size of its place; for review it stays whole and upright. */
export function createBoard(repaint: () => void, signal: AbortSignal, use: 'play' | 'review') {
  let shown: View | undefined;
  let element: Element | undefined;
  let fit = { turned: false, scrolls: false };
  let drawn: { key: string; card: unknown }[] = [];
  let tiny: number[] = [];
  let cursor = 0;

  const cardAt = (place: number) => element?.querySelector<HTMLElement>(`[data-card="${place}"]`);
  const turnedUp = (view: View) => (view.pause?.reason === 'peek' ? [] : upCards(view));

  const sizes = new ResizeObserver(([size]) => {
    if (!size || !shown || use === 'review') return;
    const before = fit;
    fit = fitGrid(shown, size.contentRect);
    if (fit.turned !== before.turned || fit.scrolls !== before.scrolls) {
      repaint();
      showLatest();
    }
    markEdges();
  });
  signal.addEventListener('abort', () => sizes.disconnect());

  function attach(attached?: Element) {
    element = attached;
    if (attached) sizes.observe(attached, { box: 'border-box' });
  }

  /** The board is one stop for Tab: the card that had the focus last. */
  function noteFocus({ target }: FocusEvent) {
    const card = target instanceof HTMLElement ? Number(target.dataset.card ?? cursor) : cursor;
    if (card === cursor) return;
    cursor = card;
    repaint();
  }

  function noteTinyText() {
    const isTiny = (card: number) => {
      const words = cardAt(card)?.querySelector('.words');
      return words && parseFloat(getComputedStyle(words).fontSize) < READABLE;
    };
    const before = tiny.join();
    tiny = shown ? turnedUp(shown).filter(isTiny) : [];
    if (tiny.join() !== before) repaint();
  }

  /** Shows on which sides a scrolling board has more cards. */
  function markEdges() {
    if (!element?.parentElement) return;
    const { scrollTop, scrollHeight, clientHeight, parentElement: area } = element;
    area.toggleAttribute('data-more-above', fit.scrolls && scrollTop > 8);
    area.toggleAttribute(
      'data-more-below',
      fit.scrolls && scrollTop + clientHeight < scrollHeight - 8,
    );
  }

  /** Brings the last card that was turned into sight. */
  function showLatest() {
    if (!fit.scrolls || !shown) return;
    const latest = shown.phase === 'done' ? undefined : shown.turns.at(-1)?.cards.at(-1);
    if (latest !== undefined && shown.cards[latest]?.state !== 'down') {
      cardAt(latest)?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    }
    markEdges();
  }

  /** Repeats the turned cards where they are hard to read, or may be out of sight. */
  function caption(view: View) {
    const cards = turnedUp(view).filter((card) => fit.scrolls || tiny.includes(card));
    const line = (card: number) => {
      const { text, ...media } = faceSeen(view, card);
      return html`<p dir="auto" lang=${media.lang ?? nothing}>
        <small>${placeName(view, card)}</small>
        ${(media.picture ?? media.sound) && html`<span class="slot">${stillCard(media)}</span>`}${cardText(text)}
      </p>`;
    };
    return cards.length > 0
      ? html`<div class="caption" aria-hidden="true">${cards.map(line)}</div>`
      : nothing;
  }

  /** Cards that were drawn before the notation code loaded have markup in their names. */
  function redraw() {
    drawn = [];
    repaint();
  }

  function draw(view: View) {
    if (view.notation && !shown?.notation) void loadNotation().then(redraw);
    const [hint, players] = [use === 'play' ? hintFor(view) : null, playersIn(view)];
    const isCovered = use === 'play' && view.phase === 'done'; // Tab must not go behind the ending
    drawn = view.cards.map(({ state }, place) => {
      const marks = {
        isHint: place === hint,
        isMiss: view.rules.open && state === 'up' && view.pause?.reason === 'miss',
        isTabStop: place === cursor && !isCovered,
      };
      const key = `${state === 'matched' ? players : state} ${Object.values(marks).join()}`;
      return drawn[place]?.key === key ? drawn[place] : { key, card: drawCard(view, place, marks) };
    });
    shown = view;
    const grid = field.grid({
      cards: drawn.map(({ card }) => card),
      zone: 'board',
      rows: rowsOf(view),
      columns: view.columns,
      label: t('game.board'),
      rowLabel: (row) => t('game.row', { number: String(row + 1) }),
    });
    // A peek shows the whole board, however small that makes it.
    const isWhole = use === 'review' || view.pause?.reason === 'peek';
    return html`<div class="board-area">
      <div
        data-board
        data-phase=${view.phase}
        data-zone="background"
        tabindex=${isCovered ? -1 : nothing}
        ?data-open=${view.rules.open}
        ?data-turned=${fit.turned}
        ?data-scrolls=${fit.scrolls}
        ?data-whole=${isWhole}
        .style=${`--text-width:${view.textWidth || 1};--digits:${view.cards.length > 99 ? 0.36 : 0.48}`}
        @focusin=${noteFocus}
        @fitted=${noteTinyText}
        @scroll=${markEdges}
        @touchend=${skipMouseEvents}
        ${ref(attach)}
      >
        ${grid}
      </div>
      ${caption(view)}
    </div>`;
  }

  return { draw, cardAt, showLatest, cursor: () => cursor, turned: () => fit.turned };
}
export type Board = ReturnType<typeof createBoard>;
