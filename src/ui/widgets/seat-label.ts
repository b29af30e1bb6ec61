import { html } from 'lit-html';
import { at } from '../../common/list.ts';
import type { View } from '../../game/view.ts';
import { token } from './token.ts';

export const seatLabel = ({ seats }: View, seat: number) =>
  html`${token(seats, seat)}<bdi>${at(seats, seat).name}</bdi>`;
