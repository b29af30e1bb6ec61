import { html } from 'lit-html';
import { at } from '../../common/list.ts';
import type { View } from '../../game/view.ts';
import { token } from './token.ts';

export const seatLabel = ({ seats }: View, seat: number) =>
  html`${token(seat, at(seats, seat).kind)}<bdi>${at(seats, seat).name}</bdi>`;
