import { html, nothing } from 'lit-html';
import { at } from '../../common/list.ts';
import { isComputer } from '../../game/player.ts';
import type { View } from '../../game/view.ts';
import { dayName } from '../../i18n/days.ts';
import { t } from '../../i18n/messages.ts';
import { masterWaits, outcomeLine } from '../../i18n/table-lines.ts';
import { icon } from '../../ui/widgets/icon.ts';
import { hueOf } from '../../ui/widgets/looks.ts';
import { token } from '../../ui/widgets/token.ts';
import './status.css';

function note(view: View, turnNote: string): string {
  const reason = view.pause?.reason;
  if (masterWaits(view)) return t('game.waits');
  if (reason === 'peek') return t('game.peek');
  if (reason === 'match' || reason === 'miss') return outcomeLine(view, reason);
  return view.phase === 'flipping' ? turnNote : '';
}

/** True while time or a computer has the next move. A switch then rests, or a press would stray. */
function peopleWait({ seats, turn, phase, pause }: View): boolean {
  if (seats.every(isComputer)) return false;
  return pause ? pause.most !== null : phase === 'flipping' && isComputer(at(seats, turn));
}

export const mover = ({ seats, turn }: View) => token(seats, turn);

/** For a `.with-name` line, in which only the name is cut short if room runs out. */
export function whoseTurn({ seats, turn }: View) {
  const [before, after] = t('game.turn', { name: '\ufffc' }).split(/\u2068?\ufffc\u2069?/);
  return html`<span>${before}</span><bdi class="name">${at(seats, turn).name}</bdi
    ><span>${after}</span>`;
}

const dailyLabel = (day: string) =>
  html`<small class="daily"><b>${t('title.daily')}</b> ${dayName(day)}</small>`;

const goOnButton = () =>
  html`<button
    class="round"
    type="button"
    data-zone="goOn"
    data-scan-only
    aria-label=${t('game.resume')}
  >
    ${icon('next')}
  </button>`;

/** Whose turn it is, in their colour and large enough to read from across the room. */
export function status(view: View, turnNote = '') {
  const { phase, pause, turn } = view;
  const hasButton = pause?.reason === 'peek' || (pause?.reason === 'miss' && pause.most === null);
  return html`<div
    class="status"
    data-hue=${hueOf(view.seats, turn)}
    data-zone="background"
    ?data-scan-only=${peopleWait(view) && !hasButton}
  >
    ${mover(view)}
    <div>
      <h1 class="with-name" tabindex="-1">
        ${phase === 'done' ? t('title.game') : whoseTurn(view)}
      </h1>
      <p>${note(view, turnNote)}</p>
    </div>
    ${view.daily && view.seats.length === 1 ? dailyLabel(view.daily) : nothing}
    ${hasButton ? goOnButton() : nothing}
  </div>`;
}
