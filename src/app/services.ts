import { later } from '../common/later.ts';
import { device } from '../device/device.ts';
import type { MediaDictionary } from '../device/media.ts';
import { openSound } from '../device/sound.ts';
import type { Services } from '../screens/services.ts';
import { LAST_ROOM } from '../storage/local-keys.ts';
import type { DeviceStorage } from '../storage/storage.ts';
import { createDealer } from './dealer.ts';
import { localTables } from './tables.ts';

/** All that screens can be handed. What the first game does not need is fetched when it is used. */
export function createServices(storage: DeviceStorage, media: MediaDictionary): Services {
  const parts = { storage, media, dealer: createDealer(storage) };
  const files = async () => (await import('./files.ts')).openFiles(parts);
  const rooms = async () => (await import('./rooms.ts')).openRooms(parts);
  return {
    games: storage.games,
    decks: {
      ...storage.decks,
      find: parts.dealer.find,
      learners: async (id) => (await import('./learning.ts')).learnersOf(storage, id),
    },
    people: storage.people,
    settings: storage.settings,
    tables: localTables(parts),
    files: {
      save: later(async () => (await files()).save),
      backUp: later(async () => (await files()).backUp),
      open: later(async () => (await files()).open),
    },
    rooms: {
      make: later(async () => (await rooms()).make),
      enter: later(async () => (await rooms()).enter),
      last: () => storage.stores.local.get(LAST_ROOM),
    },
    classroom: async () => (await import('./classroom.ts')).openClassroom(parts),
    sound: openSound(media),
    device,
    keep: async (arrived) => (await import('./arrivals.ts')).keepArrival(storage, arrived),
    holdMedia: storage.media.hold,
    watchUnsaved: storage.unsaved.watch,
  };
}
