import { html, nothing } from 'lit-html';
import { at } from '../../common/list.ts';
import { MAX_NAME } from '../../game/player.ts';
import type { View } from '../../game/view.ts';
import { errorText, type KnownFailure } from '../../i18n/errors.ts';
import { t } from '../../i18n/messages.ts';
import type { Lobby } from '../../rooms/protocol.ts';
import { iconButton } from '../../ui/widgets/button.ts';
import { withField } from '../../ui/widgets/form.ts';
import type { JoinedRoom } from '../services.ts';
import { seatButtons } from './lobby.ts';
import { blocker, roomNews, unnamedSeat, type News } from './news.ts';
import './bar.css';

/** A bar of the same height, for measuring the board. */
export const EMPTY_BAR = html`<div class="room-bar"></div>`;

/** The strip under a room's game. It has one height whatever it says, so the board never moves. */
export function createBar(room: JoinedRoom, showPlayers: () => void) {
  let typed = '';

  /** Play starts as the last guest arrives, so the name is asked for here. */
  function nameForm(seat: number, name: string) {
    function submit(event: Event) {
      event.preventDefault();
      room.rename(seat, typed.trim() || name);
    }
    return html`<form @submit=${submit}>
      <label>
        <span>${t('room.your-name')}</span>
        <input
          type="text"
          dir="auto"
          maxlength=${MAX_NAME}
          placeholder=${name}
          .value=${typed}
          @input=${withField(({ value }) => (typed = value))}
          @change=${submit}
        />
      </label>
      <button class="button primary">${t('room.named')}</button>
    </form>`;
  }

  const line = (lobby: Lobby, { text, seat }: News) =>
    html`<p>${text}</p>
      ${seat === undefined ? nothing : seatButtons(lobby, seat, room)}`;

  function content(lobby: Lobby, view: View, urgent: News | undefined) {
    const seat = unnamedSeat(lobby, view);
    const isTyping = document.activeElement?.matches('.room-bar input');
    if (seat !== undefined && (isTyping || !urgent)) {
      return nameForm(seat, at(lobby.seats, seat).name);
    }
    return line(lobby, urgent ?? roomNews(lobby, view));
  }

  return (lobby: Lobby, view: View, failure: KnownFailure | undefined) => {
    const urgent = blocker(lobby, view);
    return html`<div
      class="room-bar"
      ?data-urgent=${Boolean(failure) || urgent?.seat !== undefined}
    >
      <div>
        ${failure ? html`<p role="alert">${errorText(failure)}</p>` : content(lobby, view, urgent)}
      </div>
      ${iconButton('people', t('game.players'), showPlayers)}
    </div>`;
  };
}
