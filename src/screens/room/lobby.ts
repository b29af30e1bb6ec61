import { html, nothing } from 'lit-html';
import { when } from 'lit-html/directives/when.js';
import { at } from '../../common/list.ts';
import { MAX_NAME } from '../../game/player.ts';
import { t } from '../../i18n/messages.ts';
import type { Lobby, LobbySeat } from '../../rooms/protocol.ts';
import { button, iconButton } from '../../ui/widgets/button.ts';
import { withField } from '../../ui/widgets/form.ts';
import { icon } from '../../ui/widgets/icon.ts';
import { actions, lines } from '../../ui/widgets/panel.ts';
import { qrCode } from '../../ui/widgets/qr.ts';
import { token } from '../../ui/widgets/token.ts';
import type { JoinedRoom } from '../services.ts';
import './lobby.css';

function presence({ taken, present, standIn }: LobbySeat): string {
  if (!taken) return t('room.free');
  if (standIn) return t('room.stand-in');
  return t(present ? 'room.ready' : 'room.absent');
}

const nameInput = (room: JoinedRoom, seat: number, name: string) =>
  html`<input
    type="text"
    dir="auto"
    aria-label=${t('setup.name', { number: String(seat + 1) })}
    maxlength=${MAX_NAME}
    .value=${name}
    @change=${withField(({ value }) => room.rename(seat, value.trim() || name))}
  />`;

const occupant = (seat: LobbySeat) =>
  html`<span
    ><b><bdi>${seat.name}</bdi></b
    ><small>${presence(seat)}</small></span
  >`;

/** What this device can do about a seat that lacks its player. */
export function seatButtons({ seats, leads }: Lobby, seat: number, room: JoinedRoom) {
  const { taken, present, standIn, takeable } = at(seats, seat);
  const take = html`<button
    class="button"
    type="button"
    data-take-seat=${taken ? seat : nothing}
    @click=${() => room.take(seat)}
  >
    ${icon('add')}${t(taken ? 'room.take' : 'room.sit')}
  </button>`;
  const replace = button('robot', t('room.replace'), () => room.replace(seat));
  return [when(takeable, () => take), when(leads && !present && !standIn, () => replace)];
}

/** The way in. `join` is the room's address from its hash on. */
export function invitation(
  { address }: Lobby,
  join: string,
  copyButton: (link: string) => unknown,
) {
  const link = (address ?? new URL('.', location.href).href) + join;
  return html`<div class="invitation">
    <p>${t(address ? 'room.how' : 'room.loopback')}</p>
    ${when(address, () => qrCode(link, t('send.code')))}
    <a data-join dir="ltr" href=${link}>${link}</a>
    ${copyButton(link)}
  </div>`;
}

/** Who has come, and which seats are free. */
export function seatList(lobby: Lobby, room: JoinedRoom, isDone: boolean) {
  function line(each: LobbySeat, seat: number) {
    const { name, kind, mine, present, takeable } = each;
    const isOurs = mine && !isDone;
    const stand = () => iconButton('close', t('room.stand', { name }), () => room.stand(seat));
    return html`<li class="room-seat">
      <span
        >${token(lobby.seats, seat)} ${isOurs ? nameInput(room, seat, name) : occupant(each)}</span
      >
      ${when(isOurs && kind === 'guest', stand)}
      ${when(!isDone && (takeable || !present), () => actions(seatButtons(lobby, seat, room)))}
    </li>`;
  }
  return lines(lobby.seats.map(line));
}
