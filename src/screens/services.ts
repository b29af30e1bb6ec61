import type { Failure } from '../common/failure.ts';
import type { DealFailure } from '../decks/dealing.ts';
import type { Deck } from '../decks/deck.ts';
import type { Device } from '../device/device.ts';
import type { Sound } from '../device/sound.ts';
import type { FileFailure } from '../formats/failure.ts';
import type { Area } from '../game/grid.ts';
import type { Plan } from '../game/plan.ts';
import type { Learner } from '../people/progress.ts';
import type { Room, RoomError, RoomListeners } from '../rooms/client.ts';
import type { Gap } from '../storage/backup.ts';
import type { Decks } from '../storage/decks.ts';
import type { Collection, Documents } from '../storage/documents/collection.ts';
import type { Games } from '../storage/games.ts';
import type { MediaStore } from '../storage/media.ts';
import type { People } from '../storage/people.ts';
import type { Settings } from '../storage/settings.ts';
import type { Unsaved } from '../storage/unsaved.ts';
import type { Table } from '../table/table.ts';
import type { Classroom } from './classroom.ts';

/** What screens can be handed for as long as the page lasts. `app/` supplies it. */
export interface Services {
  games: Pick<Games, 'unfinished' | 'finished' | 'load' | 'remove'>;
  decks: Pick<Decks, 'list' | 'load' | 'open' | 'create' | 'remove'> & {
    /** A built-in deck, or one of the user's. */
    find: (id: string) => Promise<Deck | undefined>;
    /** What each person has learnt of a deck. */
    learners: (id: string) => Promise<Learner[]>;
  };
  people: People;
  settings: Settings;
  tables: Tables;
  files: FileTransfer;
  rooms: Rooms;
  classroom: () => Promise<Classroom>;
  sound: Sound;
  device: Device;
  /** Stores what has arrived or, failing that, keeps it as unsaved work. */
  keep: (arrived: Collection) => Promise<Collection>;
  holdMedia: MediaStore['hold'];
  watchUnsaved: Unsaved['watch'];
}

/** A game that runs on this device, until the signal aborts. Its state stays behind the table. */
export interface RunningGame {
  id: string;
  table: Table;
}

export interface Tables {
  deal: (plan: Plan, area: Area, signal: AbortSignal) => Promise<RunningGame | DealFailure>;
  resume: (id: string, signal: AbortSignal) => Promise<RunningGame | Failure<'no-game'>>;
}

/** Our own files. Saving one answers with all that is wrong with it. */
export interface FileTransfer {
  save: (name: string, documents: Documents) => Promise<(Gap | FileFailure)[]>;
  backUp: () => Promise<(Gap | FileFailure)[]>;
  /** Stores all that a file holds, or nothing. */
  open: (file: File) => Promise<Collection | FileFailure | Failure<'not-stored'>>;
}

export interface JoinedRoom extends Omit<Room, 'rematch' | 'listMedia' | 'media'> {
  /** Whether this device has stored a finished game, which a watcher's does not. */
  hasRecorded: (game: string) => boolean;
  /** Deals again once the game is done. For whoever leads. */
  rematch: (plan: Plan, area: Area) => Promise<DealFailure | null>;
}

export interface Rooms {
  /** Answers with the new room's id. */
  make: (plan: Plan, area: Area) => Promise<string | DealFailure | RoomError>;
  /** Stays until the signal aborts. The room's media is shown, and players store finished games. */
  enter: (
    id: string,
    on: Partial<Omit<RoomListeners, 'finished'>>,
    signal: AbortSignal,
  ) => Promise<JoinedRoom>;
  /** The room that this device has unfinished business in. */
  last: () => string | null;
}
