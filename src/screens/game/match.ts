import { html, render } from 'lit-html';
import { when } from 'lit-html/directives/when.js';
import { at } from '../../common/list.ts';
import { faceSeen, noteOf } from '../../game/cards.ts';
import { faceKey } from '../../game/face.ts';
import type { Turn } from '../../game/turns.ts';
import type { View } from '../../game/view.ts';
import type { Table } from '../../table/table.ts';
import type { Board } from '../../ui/board/board.ts';
import { prefersStill } from '../../ui/still.ts';
import { stillCard } from '../../ui/widgets/card.ts';
import { field } from '../../ui/widgets/field.ts';
import './match.css';

/** How long the cards take to come, stay and go, in ms. A note keeps them until it can be read. */
const TIME = { coming: 350, staying: 575, going: 325, note: 2000, letter: 50, most: 8000 };

/** The transform that lays one box over another. */
function onto(box: DOMRect, target: DOMRect): string {
  const x = target.x + target.width / 2 - (box.x + box.width / 2);
  const y = target.y + target.height / 2 - (box.y + box.height / 2);
  return `translate(${x}px, ${y}px) scale(${Math.min(target.width, target.height) / box.width})`;
}

/**
 * Shows the cards of a match together and large, and then sends them to the winner's pile. Taps
 * pass through it. Answers with a way to end it early.
 */
export function showMatch(
  view: View,
  { seat, cards }: Turn,
  { board, table }: { board: Board; table: Table },
  root: HTMLElement,
): () => void {
  const note = noteOf(view, at(cards, 0));
  const staying = note ? Math.min(TIME.most, TIME.note + TIME.letter * note.length) : TIME.staying;
  const duration = TIME.coming + staying + TIME.going;
  const release = note ? table.hold('showing') : undefined;
  const stage = Object.assign(document.createElement('div'), { className: 'match', inert: true });
  const faces = cards.map((card) => faceSeen(view, card));
  // A note is about what the cards show, so like ones give it a single large picture.
  const shown = note && new Set(faces.map(faceKey)).size === 1 ? faces.slice(0, 1) : faces;
  stage.style.setProperty('--count', String(shown.length));
  const row = field.row({ cards: shown.map((face) => stillCard(face)) });
  render([row, when(note, () => html`<p class="note" dir="auto">${note}</p>`)], stage);
  root.querySelector('.board-area')?.append(stage);

  const owner = root.querySelector(`[data-seat="${seat}"]`)?.closest('.seat');
  const pile = (owner?.querySelector('.slot:last-child') ?? owner)?.getBoundingClientRect();
  for (const [index, slot] of prefersStill() ? [] : stage.querySelectorAll('.slot').entries()) {
    const [box, from] = [
      slot.getBoundingClientRect(),
      board.cardAt(at(cards, index))?.getBoundingClientRect(),
    ];
    const frames = [
      { transform: onto(box, from ?? box), easing: 'cubic-bezier(0.3, 1.25, 0.5, 1)' },
      { transform: 'none', offset: TIME.coming / duration },
      {
        transform: 'none',
        offset: 1 - TIME.going / duration,
        easing: 'cubic-bezier(0.6, 0, 0.4, 1)',
      },
      { transform: onto(box, pile ?? box) },
    ];
    slot.animate(frames, { duration, fill: 'both' });
  }

  const timer = setTimeout(end, duration);
  function end() {
    clearTimeout(timer);
    release?.();
    stage.remove();
  }
  return end;
}
