import { nothing } from 'lit-html';
import { afterPaint } from '../../common/page-life.ts';
import { matchWith } from '../../game/cards.ts';
import type { Move } from '../../game/move.ts';
import type { View } from '../../game/view.ts';
import { t } from '../../i18n/messages.ts';
import type { Table } from '../../table/table.ts';
import type { Board } from '../../ui/board/board.ts';
import { href } from '../routes.ts';
import type { GameExtras, GameNeeds, Outlook } from '../screen.ts';
import { showMenu, showPile } from './dialogs.ts';
import { ending } from './ending.ts';
import { showMatch } from './match.ts';
import { dressOpenBoard } from './open.ts';
import { stall } from './stall.ts';
import { tableEdges } from './tabletop.ts';

/** An ending takes no input for this many ms, since a finger may still be on its way to a card. */
const ARRIVAL = 800;

interface OverlayParts {
  table: Table;
  board: Board;
  extras: GameExtras;
  view: () => View;
  send: (move: Move) => void;
  repaint: () => void;
}

/** What takes the place of play, if anything does. */
function takeoverOf({ phase, pause }: View): 'ending' | 'stall' | null {
  if (phase === 'done') return 'ending';
  return pause?.reason === 'stall' ? 'stall' : null;
}

/** All that appears over a game. The first flip needs none of it, so it is loaded afterwards. */
export function createOverlays(parts: OverlayParts, { root, settings, signal }: GameNeeds) {
  const { table, extras, view, send, repaint } = parts;
  const { review = ({ id }: View) => href('review', { id }) } = extras;
  let outlook: Outlook | undefined;
  let isReady = true;
  let endMatch: (() => void) | undefined;

  const firstButton = () =>
    root.querySelector<HTMLElement>(':is(.ending, .stall):not([inert]) .button');

  function waitBehind(dialog: { closed: Promise<void> }) {
    const release = table.hold('away');
    void dialog.closed.then(release);
  }

  /** In a room, only whoever leads gets a rematch. */
  function plainOutlook(): Outlook {
    const { rematch } = extras;
    const again = rematch && {
      icon: 'again' as const,
      label: t('end.rematch'),
      take: () => rematch(view()),
    };
    return { steps: again ? [again] : [] };
  }

  async function takeOver(delay: number) {
    isReady = false;
    const arrival = new Promise((resolve) => setTimeout(resolve, delay));
    await new Promise<void>(afterPaint); // drawing the ending is work enough for one frame
    if (view().phase === 'done') outlook = await extras.outlook?.(view());
    repaint();
    await arrival;
    isReady = true;
    repaint();
    if (!signal.aborted) firstButton()?.focus({ preventScroll: true });
  }

  /** Shows the match that a card belongs to, if it does. */
  function showMatchOf(card: number) {
    endMatch?.();
    const match = matchWith(view(), card);
    endMatch = match && showMatch(view(), match, parts, root);
  }

  if (view().rules.open) dressOpenBoard(root, signal);
  if (takeoverOf(view())) void takeOver(0);
  return {
    firstButton,
    showMatchOf,
    openPile: (seat: number) => waitBehind(showPile(view(), seat)),
    openMenu: async (hasUsedKeys: boolean) =>
      waitBehind(await showMenu(view(), extras, settings, hasUsedKeys)),

    /** Comes before the repaint for a new view. */
    beforeView(before: View) {
      const takeover = takeoverOf(view());
      if (takeover && takeover !== takeoverOf(before)) void takeOver(ARRIVAL);
    },

    draw() {
      if (view().phase === 'done') {
        return ending(view(), outlook ?? plainOutlook(), review(view()), isReady);
      }
      if (takeoverOf(view())) return stall((end) => send({ type: 'settle', end }), isReady);
      return settings.get().tabletop && view().seats.length > 1 ? tableEdges(view()) : nothing;
    },
  };
}
export type Overlays = ReturnType<typeof createOverlays>;
