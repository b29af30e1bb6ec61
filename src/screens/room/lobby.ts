import { html } from 'lit-html';
import { when } from 'lit-html/directives/when.js';
import { MAX_NAME } from '../../game/state.ts';
import { t } from '../../i18n/messages.ts';
import type { Lobby, LobbySeat } from '../../rooms/protocol.ts';
import { labelled, withField } from '../../ui/widgets/form.ts';
import { button, iconButton } from '../../ui/widgets/icon.ts';
import { lines, panel } from '../../ui/widgets/panel.ts';
import { qrCode } from '../../ui/widgets/qr.ts';
import { token } from '../../ui/widgets/token.ts';
import type { JoinedRoom } from '../services.ts';
import './lobby.css';

function presence({ taken, present }: LobbySeat): string {
  if (!taken) return t('room.free');
  return t(present ? 'room.ready' : 'room.absent');
}

const replaceButton = (room: JoinedRoom, seat: number, name: string) =>
  iconButton('robot', t('room.replace', { name }), () => room.replace(seat));

const standButton = (room: JoinedRoom, seat: number, name: string) =>
  iconButton('close', t('room.stand', { name }), () => room.stand(seat));

const nameInput = (room: JoinedRoom, seat: number, name: string) =>
  html`<input
    type="text"
    dir="auto"
    aria-label=${t('setup.name', { number: String(seat + 1) })}
    maxlength=${MAX_NAME}
    .value=${name}
    @change=${withField(({ value }) => room.rename(seat, value.trim() || name))}
  />`;

function occupant(seat: LobbySeat) {
  const name = html`<bdi>${seat.name}</bdi>`;
  return html`<span><b>${name}</b><small>${presence(seat)}</small></span>`;
}

/** The way in. `join` is the room's address from its hash on. */
export function invitation({ address }: Lobby, join: string) {
  const link = (address ?? new URL('.', location.href).href) + join;
  return html`<section class="panel invitation">
    <p>${t(address ? 'room.how' : 'room.loopback')}</p>
    ${when(address, () => qrCode(link, t('send.code')))}
    <a data-join dir="ltr" href=${link}>${link}</a>
  </section>`;
}

/** Who has come, and which seats are still free. */
export function seatsPanel({ seats, maker }: Lobby, room: JoinedRoom) {
  function line(each: LobbySeat, seat: number) {
    const { name, kind, mine, present } = each;
    return html`<li>
      <span>${token(seat)} ${mine ? nameInput(room, seat, name) : occupant(each)}</span>
      ${when(mine && kind === 'guest', () => standButton(room, seat, name))}
      ${when(maker && !present, () => replaceButton(room, seat, name))}
    </li>`;
  }
  const sit = html`<p>${button('add', t('room.sit'), room.sit)}</p>`;
  return panel(t('room.waiting'), lines(seats.map(line)), sit);
}

/** Play starts as the last guest arrives, so names can be given during it too. */
export const ownNames = ({ seats }: Lobby, room: JoinedRoom) =>
  seats.map(({ mine, name }, seat) =>
    when(mine, () =>
      labelled(t('setup.name', { number: String(seat + 1) }), nameInput(room, seat, name)),
    ),
  );

/** During a game: whether this device only watches, and who is missing. */
export function roomNews({ seats, maker }: Lobby, room: JoinedRoom) {
  const isWatching = !seats.some(({ mine }) => mine);
  const absence = (seat: number, name: string) =>
    html`<p role="status">
      ${t('room.away', { name })} ${when(maker, () => replaceButton(room, seat, name))}
    </p>`;
  return [
    when(isWatching, () => html`<p>${t('room.watching')}</p>`),
    seats.map(({ name, present }, seat) => when(!present, () => absence(seat, name))),
  ];
}
