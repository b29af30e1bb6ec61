import { render } from 'lit-html';
import { at } from '../../common/list.ts';
import type { Turn } from '../../game/turns.ts';
import { faceSeen, type View } from '../../game/view.ts';
import type { Board } from '../../ui/board/board.ts';
import { prefersStill } from '../../ui/still.ts';
import { stillCard } from '../../ui/widgets/card.ts';
import { field } from '../../ui/widgets/field.ts';
import './match.css';

const DURATION = 1250;

/** The transform that lays one box over another. */
function onto(box: DOMRect, target: DOMRect): string {
  const x = target.x + target.width / 2 - (box.x + box.width / 2);
  const y = target.y + target.height / 2 - (box.y + box.height / 2);
  return `translate(${x}px, ${y}px) scale(${Math.min(target.width, target.height) / box.width})`;
}

/**
 * Shows the cards of a match together and large, and then sends them to the winner's pile. Taps
 * pass through it. The result ends it early.
 */
export function showMatch(
  view: View,
  { seat, cards }: Turn,
  board: Board,
  root: HTMLElement,
): () => void {
  const stage = Object.assign(document.createElement('div'), { className: 'match', inert: true });
  stage.style.setProperty('--count', String(cards.length));
  render(field.row({ cards: cards.map((card) => stillCard(faceSeen(view, card))) }), stage);
  root.querySelector('.board-area')?.append(stage);

  const owner = root.querySelector(`[data-seat="${seat}"]`);
  const pile = (owner?.querySelector('.slot:last-child') ?? owner)?.getBoundingClientRect();
  for (const [index, slot] of prefersStill() ? [] : stage.querySelectorAll('.slot').entries()) {
    const [box, from] = [
      slot.getBoundingClientRect(),
      board.cardAt(at(cards, index))?.getBoundingClientRect(),
    ];
    const frames = [
      { transform: onto(box, from ?? box), easing: 'cubic-bezier(0.3, 1.25, 0.5, 1)' },
      { transform: 'none', offset: 0.28 },
      { transform: 'none', offset: 0.74, easing: 'cubic-bezier(0.6, 0, 0.4, 1)' },
      { transform: onto(box, pile ?? box) },
    ];
    slot.animate(frames, { duration: DURATION, fill: 'both' });
  }

  const timer = setTimeout(end, DURATION);
  function end() {
    clearTimeout(timer);
    stage.remove();
  }
  return end;
}
