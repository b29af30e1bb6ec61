import { openDecks } from './decks.ts';
import { openGames } from './games.ts';
import { openMedia } from './media.ts';
import { openPeople } from './people.ts';
import { openSettings } from './settings.ts';
import type { Stores } from './stores.ts';
import { createUnsaved } from './unsaved.ts';

/** All that a device keeps, as one page sees it. */
export function openStorage(stores: Stores) {
  const unsaved = createUnsaved(stores.clock);
  const parts = { ...stores, unsaved };
  const media = openMedia(stores);
  return {
    stores,
    unsaved,
    media,
    games: openGames(parts, media),
    decks: openDecks(parts, media),
    people: openPeople(parts, media),
    settings: openSettings(parts),
  };
}
export type DeviceStorage = ReturnType<typeof openStorage>;
