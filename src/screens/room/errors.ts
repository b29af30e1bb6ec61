import type { Failure } from '../../common/failure.ts';
import type { KnownFailure } from '../../i18n/errors.ts';
import { isMessage } from '../../i18n/messages.ts';
import type { RoomError } from '../../rooms/client.ts';

const isKnown = (failure: Failure): failure is KnownFailure => isMessage(`error.${failure.cause}`);

/** Refusals that a player can do nothing about share one message. */
export const forPlayers = (failure: RoomError | KnownFailure): KnownFailure =>
  isKnown(failure) ? failure : { cause: 'refused', detail: failure.cause };
