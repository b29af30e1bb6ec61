import { later, once } from '../common/later.ts';
import type { Decks } from './decks.ts';
import { openGames } from './games.ts';
import { openMedia, type MediaStore } from './media.ts';
import { openPeople } from './people.ts';
import { openSettings } from './settings.ts';
import type { StorageParts, Stores } from './stores.ts';
import { createUnsaved } from './unsaved.ts';

const deckStorage = once(() => import('./decks.ts'));

/** A game with a built-in deck needs none of this. */
function decksOnDemand(parts: StorageParts, media: MediaStore): Decks {
  let opened: Decks | undefined;
  async function decks() {
    const { openDecks } = await deckStorage();
    return (opened ??= openDecks(parts, media));
  }
  return {
    list: later(async () => (await decks()).list),
    load: later(async () => (await decks()).load),
    open: later(async () => (await decks()).open),
    create: later(async () => (await decks()).create),
    remove: later(async () => (await decks()).remove),
    unsaved: later(async () => (await decks()).unsaved),
  };
}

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
    decks: decksOnDemand(parts, media),
    people: openPeople(parts, media),
    settings: openSettings(parts),
  };
}
export type DeviceStorage = ReturnType<typeof openStorage>;
