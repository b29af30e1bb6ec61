import { showNotice, watchForFailures } from './app/notices.ts';
import { applyPreferences } from './app/preferences.ts';
import { startRouter } from './app/router.ts';
import { createServices } from './app/services.ts';
import { systemClock } from './common/clock.ts';
import { afterPaint } from './common/page-life.ts';
import { openMediaDictionary } from './device/media.ts';
import { askToKeepStorage } from './device/persistence.ts';
import { openIndexedDb } from './storage/indexed-db.ts';
import { PARTIAL_COPY } from './storage/local-keys.ts';
import { browserLocalStore } from './storage/local-storage.ts';
import { openStorage } from './storage/storage.ts';
import { usePictures } from './ui/widgets/card.ts';
import { usePeople } from './ui/widgets/looks.ts';
import './ui/announcer.ts';
import '../styles.css';

/** Copying the whole site must not compete with the first screen and its pictures. */
const OFFLINE_DELAY = 300;

async function copySite() {
  const { keepOffline } = await import('./device/offline.ts');
  keepOffline((lack) => browserLocalStore.set(PARTIAL_COPY, lack));
}

const storage = openStorage({
  database: openIndexedDb(),
  local: browserLocalStore,
  clock: systemClock,
  report: showNotice,
  askToKeep: askToKeepStorage,
});
const media = openMediaDictionary(async (key) => (await storage.media.find([key]))[key]);
const services = createServices(storage, media);

watchForFailures(storage.unsaved);
usePictures(media.picture);
usePeople(storage.people.get);
applyPreferences(services);
startRouter(services, media.release);
afterPaint(() => setTimeout(() => void copySite(), OFFLINE_DELAY));
