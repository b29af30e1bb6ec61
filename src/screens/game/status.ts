import { html, nothing } from 'lit-html';
import { at } from '../../common/list.ts';
import { tally } from '../../game/moments.ts';
import { isComputer } from '../../game/state.ts';
import type { View } from '../../game/view.ts';
import { duration, t } from '../../i18n/messages.ts';
import { masterWaits, turnLine } from '../../i18n/narration.ts';
import { icon } from '../../ui/widgets/icon.ts';
import { token } from '../../ui/widgets/token.ts';

function note(view: View, ours: number[]): string {
  const reason = view.pause?.reason;
  if (masterWaits(view)) return t('game.waits');
  if (reason && reason !== 'stall') return t(`game.${reason}`);
  if (view.phase === 'flipping' && ours.length > 0) {
    return t(ours.includes(view.turn) ? 'room.your-turn' : 'room.their-turn');
  }
  if (view.seats.length > 1) return '';
  // The time moves only with a flip: a ticking clock would hurry the player and wake the device.
  return t('game.solo', { turns: String(tally(view, 0).guesses), time: duration(view.elapsed) });
}

/** True while time or a computer has the next move. A switch then rests, or a press would stray. */
function peopleWait({ seats, turn, phase, pause }: View): boolean {
  if (seats.every(isComputer)) return false;
  return pause ? pause.most !== null : phase === 'flipping' && isComputer(at(seats, turn));
}

/** Whose turn it is, in their colour and large enough to read from across the room. */
export function status(view: View, ours: number[]) {
  const isDone = view.phase === 'done';
  const awaitsTap = view.pause?.most === null && view.pause.reason !== 'stall';
  return html`<div
    class="status"
    data-hue=${isDone ? nothing : view.turn}
    data-zone="background"
    ?data-scan-only=${peopleWait(view)}
  >
    ${isDone ? icon('trophy') : token(view.turn)}
    <div>
      <h1 tabindex="-1">${isDone ? t('end.title') : turnLine(view)}</h1>
      <p>${note(view, ours)}</p>
    </div>
    ${
      awaitsTap
        ? html`<button
            class="round"
            type="button"
            data-zone="background"
            data-scan-only
            aria-label=${t('game.resume')}
          >
            ${icon('next')}
          </button>`
        : nothing
    }
  </div>`;
}
