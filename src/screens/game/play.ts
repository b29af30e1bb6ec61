import { html, nothing } from 'lit-html';
import { afterPaint, whilePageIs } from '../../common/page-life.ts';
import type { Move } from '../../game/state.ts';
import type { View } from '../../game/view.ts';
import { t } from '../../i18n/messages.ts';
import type { Table } from '../../table/table.ts';
import { announce } from '../../ui/announcer.ts';
import { createBoard } from '../../ui/board/board.ts';
import { collect, showHint, turnCards } from '../../ui/board/motion.ts';
import { seats } from '../../ui/board/seats.ts';
import { dispatch } from '../../ui/input/actions.ts';
import { recognise } from '../../ui/input/gestures.ts';
import { listenForKeys } from '../../ui/input/keys.ts';
import { iconButton, iconLink } from '../../ui/widgets/icon.ts';
import { href } from '../routes.ts';
import type { GameExtras, GameNeeds } from '../screen.ts';
import { gameActions, type Zone } from './actions.ts';
import { showMenu, showPile } from './dialogs.ts';
import { gameKeys } from './keys.ts';
import { createSounds } from './sounds.ts';
import { status } from './status.ts';
import './play.css';

/** The game screen. It knows a table and the views that come from it, and nothing more. */
export function play(table: Table, extras: GameExtras, needs: GameNeeds) {
  const { paint, root, settings, device, signal } = needs;
  let view: View;
  let before: View | undefined;
  let overlays: typeof import('./ending.ts') | undefined;
  let pauseEnded = 0;
  let hint: Animation | undefined;
  const board = createBoard(repaint, signal);
  const makeHeard = createSounds(table, needs);

  const ourSeats = () => view.seats.map((_, seat) => seat).filter(table.plays);

  /** A tap on a shared device counts for whichever of its seats has most right to it. */
  function send(move: Move) {
    const ours = ourSeats();
    const tapper = ours.find((seat) => move.type === 'resume' && view.seats[seat]?.pace === 'tap');
    const mover = ours.find((seat) => seat === view.turn);
    void table.send(tapper ?? mover ?? ours[0] ?? view.turn, move);
  }

  function waitBehind(dialog: { closed: Promise<void> }) {
    const release = table.hold('away');
    void dialog.closed.then(release);
  }
  const openMenu = () => waitBehind(showMenu(extras.menu(view)));

  const action = gameActions({
    view: () => view,
    flip: (card) => table.plays(view.turn) && send({ type: 'flip', card }),
    resume: () => send({ type: 'resume' }),
    openPile: (seat) => waitBehind(showPile(view, seat)),
  });

  async function loadOverlays() {
    overlays ??= await import('./ending.ts');
    if (!overlay()) return;
    repaint();
    overlayButton()?.focus({ preventScroll: true });
  }

  function overlay() {
    if (!overlays) return null;
    const { ending, stall } = overlays;
    const { rematch } = extras;
    if (view.phase === 'done') return ending(view, rematch && (() => rematch(view)));
    return view.pause?.reason === 'stall' ? stall((end) => send({ type: 'settle', end })) : null;
  }

  const overlayButton = () => root.querySelector<HTMLElement>('.ending .button');

  function muteButton() {
    const { muted } = settings.get();
    const toggle = () => settings.set({ muted: !muted });
    return iconButton(muted ? 'muted' : 'sound', t(muted ? 'game.unmute' : 'game.mute'), toggle);
  }

  function repaint() {
    const marked = extras.aside ? ourSeats() : [];
    paint(
      html`<div class="game">
        <div class="controls">
          ${iconLink('home', t('action.home'), href('home'))} ${muteButton()}
          ${iconButton('more', t('game.menu'), openMenu)}
        </div>
        ${status(view, marked)} ${seats(view, marked)} ${extras.aside?.() ?? nothing}
        ${board.draw(view)} ${overlay()}
      </div>`,
      () => overlayButton() ?? board.cardAt(board.cursor()),
    );
  }

  /** What a change does beyond what is drawn: motion, and focus on what has taken over. */
  function follow(last: View) {
    turnCards(board, last, view);
    const latest = board.cardAt(view.turns.at(-1)?.cards.at(-1) ?? -1);
    const pile = root.querySelector(`[data-seat="${view.turn}"] .slot:last-child`);
    const { pause } = view;
    afterPaint(() => {
      // On a board that scrolls, others' flips may be out of sight.
      if (!table.plays(view.turn)) latest?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
      overlayButton()?.focus({ preventScroll: true });
      if (pause?.reason === 'match' && latest && pile) collect(latest, pile);
    });
    if (last.pause && !pause) pauseEnded = performance.now();
  }

  table.watch((next) => {
    view = next;
    repaint();
    if (view.revision === before?.revision) return; // only a name has changed
    if (before) follow(before);
    hint?.cancel();
    hint = showHint(board, view);
    makeHeard(before, view);
    before = view;
  });

  recognise<Zone>(root, signal, (gesture, began) => {
    // A finger that came down to end a pause must not turn a card if the pause ended by itself.
    if (began >= pauseEnded) dispatch(action, gesture);
  });
  const keys = gameKeys({
    ...board,
    view: () => view,
    focus: (card) => board.cardAt(card)?.focus(),
    say: (text) => void announce(text),
    help: openMenu,
  });
  listenForKeys(keys, signal);
  settings.watch(repaint, signal);
  whilePageIs('hidden', () => table.hold('away'), signal);
  afterPaint(() => device.keepAwake(signal));
  afterPaint(() => void loadOverlays());
  signal.addEventListener('abort', table.close);
  return { repaint };
}
