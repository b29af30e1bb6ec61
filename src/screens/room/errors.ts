import type { Failure } from '../../common/failure.ts';
import type { KnownFailure } from '../../i18n/errors.ts';
import { isMessage } from '../../i18n/messages.ts';
import type { RoomError } from '../../rooms/client.ts';

/** A stray tap, or one that somebody else's was ahead of. The screen shows how things stand. */
const TOO_LATE: RoomError['cause'][] = [
  'not-now',
  'game-over',
  'not-maker',
  'not-your-seat',
  'seat-in-use',
];

const isKnown = (failure: Failure): failure is KnownFailure => isMessage(`error.${failure.cause}`);

export const isNews = ({ cause }: RoomError): boolean => !TOO_LATE.includes(cause);

/** Refusals that a player can do nothing about share one message. */
export const forPlayers = (failure: RoomError | KnownFailure): KnownFailure =>
  isKnown(failure) ? failure : { cause: 'refused', detail: failure.cause };
