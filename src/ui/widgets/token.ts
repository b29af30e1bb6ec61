import { html } from 'lit-html';
import { at } from '../../common/list.ts';
import { isLevel, type Level } from '../../game/player.ts';
import type { Occupant, Person } from '../../people/person.ts';
import { picture } from './card.ts';
import { hueOf, personAt } from './looks.ts';
import './token.css';

// Each face is an outline to fill and features to draw on it, on a 24 × 24 grid.

const HEAD = 'M12 7.2c4 0 7 2.6 7 6.3S16 20 12 20s-7-2.8-7-6.5 3-6.3 7-6.3z';
const SMILE = 'M9.3 12.7v.5M14.7 12.7v.5M10.2 15.8q1.8 1.7 3.6 0';

/** An animal for each seat, so that people differ by more than colour. */
const EARS = [
  'M7 5a2.6 2.6 0 1 1 0 5.2A2.6 2.6 0 0 1 7 5M17 5a2.6 2.6 0 1 1 0 5.2A2.6 2.6 0 0 1 17 5', // bear
  'M5.3 12L6 4.5l5 3.5zM13 8l5-3.5.7 7.5z', // cat
  'M8 9C5 2 11 0 11.3 8zM12.7 8C13 0 19 2 16 9z', // rabbit
  'M10 8C7 4 10 3.5 11 6c0-4.5 3.5-3.5 2.2 0C15.5 3.5 17 6 14 8z', // chick
  'M9 7.7C4 6 1 12 3 15c1.5 1 3-2 3-3zM18 12c0 1 1.5 4 3 3 2-3-1-9-6-7.3z', // dog
  'M6.5 10a2.3 2.3 0 0 1 3-4 2.6 2.6 0 0 1 5 0 2.3 2.3 0 0 1 3 4c3-.5 5 1 5 2.5S19 14 18 13H6c-1 1-4.5 1-4.5-.5s2-3 5-2.5z', // sheep
  'M10.2 8L12 1.8 13.8 8zM6 10.5V6.5l3.5 2zM14.5 8.5l3.5-2v4z', // unicorn
  'M5 6.3a3.6 3.6 0 1 1 0 7.2 3.6 3.6 0 0 1 0-7.2M19 6.3a3.6 3.6 0 1 1 0 7.2 3.6 3.6 0 0 1 0-7.2', // koala
];

const BOX =
  'M7.5 8h9Q19 8 19 10.5v6q0 2.5-2.5 2.5h-9Q5 19 5 16.5v-6Q5 8 7.5 8M3 11.5h2v4H3zM19 11.5h2v4h-2z';

/** Robots get more alert with their level, from a dozing one to one with a crown. */
const ROBOTS: Record<Level, [top: string, features: string]> = {
  even: [
    'M7 6.2a1.5 1.5 0 1 1 1.8-.4L9.5 8H8.3zM17 6.2a1.5 1.5 0 1 0-1.8-.4L14.5 8h1.2z',
    'M8 12.6q1.2-1.6 2.4 0M13.6 12.6q1.2-1.6 2.4 0M9.5 15.2h5q-.5 2-2.5 2t-2.5-2',
  ],
  gentle: [
    'M12 7.5L9.5 5A1.5 1.5 0 0 1 12 3.3 1.5 1.5 0 0 1 14.5 5z',
    'M8 12.3q1.2 1.2 2.4 0M13.6 12.3q1.2 1.2 2.4 0M11 15.8q1 .8 2 0',
  ],
  easy: ['M11.4 8V5.7a1.6 1.6 0 1 1 1.2 0V8z', 'M9 11.8v.8M15 11.8v.8M9 15q3 2.8 6 0'],
  medium: ['M8.5 8L7 4l1.3-.4L10 8zM14 8l1.7-4.4L17 4l-1.5 4z', 'M8 12h8M10 16h4'],
  hard: ['M13.5 2.5L9.5 6H12l-1 2.5 4-4h-2.3z', 'M8 11l2.5 1.5M16 11l-2.5 1.5M9.5 16.2q3 .6 5-1'],
  master: [
    'M7.5 7.2l-.7-4L10 5l2-3 2 3 3.2-1.8-.7 4z',
    'M9 11.8v.8M15 10.7a1.5 1.5 0 1 0 .01 0M10 16q2 1.2 4 0',
  ],
};

function drawn(hue: number, top: string, head: string, features: string) {
  return html`<svg class="token" data-hue=${hue} viewBox="0 0 24 24" aria-hidden="true">
    <path d=${top} />
    <path d=${head} />
    <path class="features" d=${features} />
  </svg>`;
}

export const robotToken = (level: Level, hue: number) =>
  drawn(hue, ROBOTS[level][0], BOX, ROBOTS[level][1]);

/** Someone's picture or, if they have none, the animal of their colour. */
export const personToken = ({ face, colour }: Pick<Person, 'face' | 'colour'>) =>
  face
    ? html`<span class="token" data-hue=${colour} aria-hidden="true">${picture(face)}</span>`
    : drawn(colour, at(EARS, colour), HEAD, SMILE);

/** The face of whoever has a seat, in its colour. */
export function token(seats: readonly Occupant[], seat: number) {
  const [occupant, hue] = [at(seats, seat), hueOf(seats, seat)];
  if (isLevel(occupant.kind)) return robotToken(occupant.kind, hue);
  return personToken({ face: personAt(occupant)?.face ?? null, colour: hue });
}

/** The faces of all who play. */
export const tokens = (seats: readonly Occupant[]) =>
  html`<span class="tokens">${seats.map((_, seat) => token(seats, seat))}</span>`;
