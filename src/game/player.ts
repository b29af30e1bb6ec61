import * as v from 'valibot';
import { Count, Id, Label } from '../common/schemas.ts';
import { Pace } from './rules.ts';

export const MAX_NAME = 40;

export const LADDER = ['gentle', 'easy', 'medium', 'hard', 'master'] as const;
export const LEVELS = ['even', ...LADDER] as const; // the first keeps up with its opponent
export type Level = (typeof LEVELS)[number];

const Share = v.pipe(v.number(), v.minValue(0), v.maxValue(1));

export const Player = v.object({
  kind: v.picklist(['person', 'guest', ...LEVELS]), // a guest sits at another device
  name: v.pipe(v.string(), v.maxLength(MAX_NAME)),
  pace: v.nullable(Pace), // a chosen time, which others cannot cut short
  hints: v.boolean(),
  calm: v.exactOptional(v.boolean()), // nobody at the table is graded or hurried
  person: v.exactOptional(Id), // who it is, on the device that dealt
  unnamed: v.exactOptional(v.boolean()), // the name is only that of the seat
  skill: v.exactOptional(Share), // of the even robot, from no memory to the master's play
  help: v.exactOptional(Share), // that evens out a person's chances
});
export type Player = v.InferOutput<typeof Player>;

export const Seat = v.object({
  ...Player.entries,
  team: v.exactOptional(Count), // seats of one team fill one pile
  id: Id,
  random: Label, // seeds a computer's forgetting and choices
});
export type Seat = v.InferOutput<typeof Seat>;

export const isLevel = (kind: Player['kind']): kind is Level =>
  kind !== 'person' && kind !== 'guest';
export const isComputer = ({ kind }: Pick<Player, 'kind'>): boolean => isLevel(kind);
export const isMaster = ({ kind, skill }: Player): boolean => kind === 'master' || skill === 1;
export const isCalm = ({ seats }: { seats: Pick<Player, 'calm'>[] }): boolean =>
  seats.some(({ calm }) => calm);

/** True if more than one human plays. */
export const hasCompany = (players: readonly Pick<Player, 'kind'>[]): boolean =>
  players.filter((each) => !isComputer(each)).length > 1;
