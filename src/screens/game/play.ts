import { afterPaint, whilePageIs } from '../../common/page-life.ts';
import { newFlips } from '../../game/flips.ts';
import type { Move } from '../../game/move.ts';
import type { View } from '../../game/view.ts';
import { t } from '../../i18n/messages.ts';
import type { Table } from '../../table/table.ts';
import { createBoard } from '../../ui/board/board.ts';
import { liftCard, showHint, turnCards } from '../../ui/board/motion.ts';
import { seats } from '../../ui/board/seats.ts';
import { dispatch } from '../../ui/input/actions.ts';
import { recognise, type Press } from '../../ui/input/gestures.ts';
import { listenForKeys } from '../../ui/input/keys.ts';
import { iconButton, iconLink } from '../../ui/widgets/button.ts';
import { href } from '../routes.ts';
import type { GameExtras, GameNeeds } from '../screen.ts';
import { gameActions, type Zone } from './actions.ts';
import { frame } from './frame.ts';
import { gameKeys } from './keys.ts';
import type { Overlays } from './overlays.ts';
import { status } from './status.ts';
import { createTaps } from './taps.ts';

/** The game screen. It knows a table and the views that come from it, and nothing more. */
export function play(table: Table, extras: GameExtras, needs: GameNeeds) {
  const { paint, root, settings, device, signal } = needs;
  let view: View;
  let before: View | undefined;
  let overlays: Overlays | undefined;
  let hint: Animation | undefined;
  let hasUsedKeys = false;
  const board = createBoard(repaint, signal, 'play');
  const taps = createTaps({ plays: table.plays, send, now: () => performance.now() });
  // Speech follows the first frame, and then catches up with every view in order.
  const sounds = new Promise<void>(afterPaint)
    .then(async () => (await import('./sounds.ts')).createSounds(table, needs))
    .catch(() => undefined);

  const ourSeats = () => [...view.seats.keys()].filter(table.plays);

  /** A tap on a shared device counts for whichever of its seats has most right to it. */
  function send(move: Move) {
    if (move.type === 'flip') liftCard(board, move.card);
    const ours = ourSeats();
    const tapper = ours.find((seat) => move.type === 'resume' && view.seats[seat]?.pace === 'tap');
    const mover = ours.find((seat) => seat === view.turn);
    void table.send(tapper ?? mover ?? ours[0] ?? view.turn, move);
  }

  async function loadOverlays(): Promise<Overlays> {
    const { createOverlays } = await import('./overlays.ts');
    return (overlays ??= createOverlays(
      { table, board, extras, view: () => view, send, repaint },
      needs,
    ));
  }
  const openMenu = async () => (await loadOverlays()).openMenu(hasUsedKeys);

  const actionsFor = (press: Press) =>
    gameActions({
      tapCard(card) {
        const isLookingBack = view.phase === 'flipping' && view.cards[card]?.state === 'matched';
        if (isLookingBack) overlays?.showMatchOf(card);
        else taps.tapCard(card, press);
      },
      dragCard: (from, to) => taps.dragCard(from, to, press),
      tapBackground: () => taps.tapBackground(press),
      resume: () => send({ type: 'resume' }),
      openPile: (seat) => void loadOverlays().then(({ openPile }) => openPile(seat)),
    });

  function muteButton() {
    const { muted } = settings.get();
    const toggle = () => settings.set({ muted: !muted });
    return iconButton(muted ? 'muted' : 'sound', t(muted ? 'game.unmute' : 'game.mute'), toggle);
  }

  function repaint() {
    if (signal.aborted) return; // a room's next game has the screen
    const controls = [
      extras.round ?? iconLink('home', t('action.home'), href('home')),
      muteButton(),
      iconButton('more', t('game.menu'), openMenu),
    ];
    const content = [
      status(view, extras.turnNote?.(view)),
      seats(view, extras.marks?.()),
      extras.aside?.(),
      board.draw(view),
      overlays?.draw(),
    ];
    paint(
      frame(view.seats.length, controls, content),
      () => overlays?.firstButton() ?? board.cardAt(board.cursor()),
    );
  }

  /** What a move does beyond what is drawn. */
  function animate(last: View) {
    turnCards(board, last, view);
    const flip = newFlips(last, view).at(-1);
    afterPaint(() => {
      if (signal.aborted) return;
      board.showLatest();
      if (flip) overlays?.showMatchOf(flip.card);
    });
  }

  table.watch((next) => {
    view = next;
    if (before) overlays?.beforeView(before);
    repaint();
    if (view.revision === before?.revision) return; // the same view, sent again
    if (before) animate(before);
    hint?.cancel();
    hint = showHint(board, view);
    const last = before;
    void sounds.then((makeHeard) => signal.aborted || makeHeard?.(last, next));
    taps.see(view, before);
    before = view;
    if (view.phase === 'done') void loadOverlays();
  });

  recognise<Zone>(root, signal, (gesture, press) => dispatch(actionsFor(press), gesture));
  addEventListener('keydown', () => (hasUsedKeys = true), { signal });
  listenForKeys(
    gameKeys({ board, view: () => view, call: taps.call, help: () => void openMenu() }, signal),
    signal,
  );
  settings.watch(repaint, signal);
  whilePageIs('hidden', () => table.hold('away'), signal);
  afterPaint(() => {
    device.keepAwake(signal);
    void loadOverlays().then(() => settings.get().tabletop && repaint());
  });
  signal.addEventListener('abort', table.close);
  return { repaint };
}
