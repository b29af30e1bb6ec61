import { html, render } from 'lit-html';
import { range } from '../../common/list.ts';
import type { Area } from '../../game/grid.ts';
import './play.css';
import './status.css';
import '../../ui/board/seats.css';

/** The game screen's grid, around its controls and all else. */
export const frame = (seats: number, controls: unknown, content: unknown) =>
  html`<div class="game" ?data-solo=${seats === 1}>
    <div class="controls">${controls}</div>
    ${content}
  </div>`;

/** The room that a board would have now. It lays out an empty frame, which is never painted. */
export function measureBoard(seats: number, aside?: unknown): Area {
  const trial = Object.assign(document.createElement('div'), { className: 'trial' });
  const content = html`<div class="status"></div>
    <div class="seats" data-count=${seats}>
      ${range(seats).map(() => document.createElement('i'))}
    </div>
    ${aside}
    <div class="board-area"></div>`;
  render(frame(seats, null, content), trial);
  document.querySelector('main')?.append(trial);
  const { clientWidth = 0, clientHeight = 0 } = trial.querySelector('.board-area') ?? {};
  trial.remove();
  return { width: clientWidth, height: clientHeight };
}
