import { html } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { decisiveTurn } from '../../ai/decisive.ts';
import { at } from '../../common/list.ts';
import { isCalm } from '../../game/player.ts';
import { project } from '../../game/view.ts';
import { t } from '../../i18n/messages.ts';
import { lastFlips } from '../../i18n/narration.ts';
import { announce } from '../../ui/announcer.ts';
import { boardArrows } from '../../ui/board/arrows.ts';
import { createBoard } from '../../ui/board/board.ts';
import { turnCards } from '../../ui/board/motion.ts';
import { seats } from '../../ui/board/seats.ts';
import { listenForKeys } from '../../ui/input/keys.ts';
import { iconButton } from '../../ui/widgets/button.ts';
import { withField } from '../../ui/widgets/form.ts';
import { page, problem } from '../../ui/widgets/page.ts';
import { href } from '../routes.ts';
import type { Needs } from '../screen.ts';
import { createChancesPanel, lessonsOf } from './chances.ts';
import { momentPanels } from './moments.ts';
import { timelineOf } from './timeline.ts';
import { stepLine, verdict } from './verdict.ts';
import './review.css';

type ReviewNeeds = Needs<'paint' | 'params' | 'root' | 'signal' | 'games' | 'rooms' | 'redirect'>;

/** A finished game, flip by flip. One that is still in play is never opened here. */
export default async function review({
  paint,
  params,
  root,
  signal,
  games,
  rooms,
  redirect,
}: ReviewNeeds) {
  const state = await games.load(params.get('id') ?? '');
  if (!state) return paint(problem({ cause: 'no-game' }));
  if (state.position.phase !== 'done') return redirect('game', { id: state.id });

  // Whoever comes from a room stays in it, and is called back for a rematch.
  const room = params.get('room');
  const back = room ? href('room', { id: room }) : href('records');
  if (room) {
    void rooms.enter(
      room,
      { lobby: ({ game }) => game !== state.id && redirect('room', { id: room }) },
      signal,
    );
  }

  const { flipCount, flipsUpTo, viewAfter } = timelineOf(state);
  const whole = project(state, null);
  const board = createBoard(repaint, signal, 'review');
  const lessons = lessonsOf(whole);
  const chancesPanel = createChancesPanel(whole, lessons, jump);
  const moments = momentPanels(whole, jump);
  const decisive = isCalm(whole) ? null : decisiveTurn(whole);
  let step = decisive === null ? flipCount : flipsUpTo(decisive);
  let view = viewAfter(step);

  const lesson = () => lessons.find(({ turn }) => flipsUpTo(turn) === step)?.text;
  const spoken = () =>
    [stepLine(view, step === flipCount ? whole : null), lesson()].join(' ').trim();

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
    void announce(spoken());
  }

  function jump(turn: number, card: number) {
    stepBy(flipsUpTo(turn) - step);
    board.cardAt(card)?.setAttribute('data-marked', '');
    root.scrollTo({ top: 0 });
  }

  const stepper = () =>
    html`<div class="stepper">
      ${iconButton('back', t('review.previous'), () => stepBy(-1))}
      <input
        type="range"
        aria-label=${t('review.flip')}
        aria-valuetext=${spoken()}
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
        ${verdict(whole, decisive, (turn) => jump(turn, at(at(whole.turns, turn).cards, 0)))}
        <div inert>${seats(view)}</div>
        ${board.draw(view)} ${stepper()}
        <p>
          <span aria-hidden="true">${lesson() ?? lastFlips(view)}</span
          ><span class="unseen">${spoken()}</span>
        </p>
      </section>
      <div class="notes">${chancesPanel(played)} ${moments}</div>
    </div>`;
    paint(page(t('title.review'), content, back));
  }

  const forwards = document.dir === 'rtl' ? -1 : 1;
  const steps = { ArrowLeft: () => stepBy(-forwards), ArrowRight: () => stepBy(forwards) };
  listenForKeys({ keydown: boardArrows(board, () => view) }, signal, '[data-board]');
  listenForKeys({ keydown: steps }, signal);
  repaint();
}
