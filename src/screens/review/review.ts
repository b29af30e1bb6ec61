import { html } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { showGrid } from '../../game/grid.ts';
import { project } from '../../game/view.ts';
import { t } from '../../i18n/messages.ts';
import { flipsOf, lastFlips } from '../../i18n/narration.ts';
import { announce } from '../../ui/announcer.ts';
import { createBoard } from '../../ui/board/board.ts';
import { turnCards } from '../../ui/board/motion.ts';
import { seats } from '../../ui/board/seats.ts';
import { listenForKeys } from '../../ui/input/keys.ts';
import { withField } from '../../ui/widgets/form.ts';
import { iconButton } from '../../ui/widgets/icon.ts';
import { page, problem } from '../../ui/widgets/page.ts';
import { href } from '../routes.ts';
import type { Needs } from '../screen.ts';
import { createChancesPanel } from './chances.ts';
import { momentPanels } from './moments.ts';
import { timelineOf } from './timeline.ts';
import './review.css';

type ReviewNeeds = Needs<'paint' | 'params' | 'root' | 'signal' | 'games' | 'redirect'>;

/** A finished game, flip by flip. One that is still in play is never opened here. */
export default async function review({
  paint,
  params,
  root,
  signal,
  games,
  redirect,
}: ReviewNeeds) {
  const state = await games.load(params.get('id') ?? '');
  if (!state) return paint(problem({ cause: 'no-game' }));
  if (state.position.phase !== 'done') return redirect('game', { id: state.id });

  const { flipCount, viewAfter } = timelineOf(state);
  const whole = project(state, null);
  const board = createBoard(repaint, signal, showGrid);
  const chancesPanel = createChancesPanel(whole, jump);
  const moments = momentPanels(whole, jump);
  let step = 0;
  let view = viewAfter(step);

  function go(to: number) {
    const before = view;
    step = Math.max(0, Math.min(flipCount, to));
    view = viewAfter(step);
    root.querySelector('[data-marked]')?.removeAttribute('data-marked');
    repaint();
    turnCards(board, before, view);
  }

  function stepBy(flips: number) {
    go(step + flips);
    void announce(lastFlips(view));
  }

  function jump(turn: number, card: number) {
    const flipsSoFar = flipsOf({ ...whole, turns: whole.turns.slice(0, turn + 1) });
    stepBy(flipsSoFar.length - step);
    board.cardAt(card)?.setAttribute('data-marked', '');
    root.scrollTo({ top: 0 });
  }

  const stepper = () =>
    html`<div class="stepper">
      ${iconButton('back', t('review.previous'), () => stepBy(-1))}
      <input
        type="range"
        aria-label=${t('review.flip')}
        aria-valuetext=${lastFlips(view)}
        max=${flipCount}
        .value=${live(String(step))}
        @input=${withField((field) => go(field.valueAsNumber))}
      />
      ${iconButton('next', t('review.next'), () => stepBy(1))}
    </div>`;

  function repaint() {
    const played = view.turns.filter(({ result }) => result !== 'open').length;
    const content = html`<div class="review">
      <section class="replay">
        <div inert>${seats(view)}</div>
        ${board.draw(view)} ${stepper()}
        <p>${lastFlips(view)}</p>
      </section>
      <div class="notes">${chancesPanel(played)} ${moments}</div>
    </div>`;
    paint(page(t('title.review'), content, href('records')));
  }

  const forwards = document.dir === 'rtl' ? -1 : 1;
  const keydown = { ArrowLeft: () => stepBy(-forwards), ArrowRight: () => stepBy(forwards) };
  listenForKeys({ keydown }, signal);
  repaint();
}
