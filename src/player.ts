import { render } from 'lit-html';
import { applyPreferences } from './app/preferences.ts';
import { soloTable } from './app/solo-table.ts';
import { systemClock } from './common/clock.ts';
import { findScormApi } from './device/scorm.ts';
import { openSound } from './device/sound.ts';
import { keepAwake } from './device/wake-lock.ts';
import type { Parcel } from './formats/homework/page.ts';
import { setMessages } from './i18n/messages.ts';
import { measureBoard } from './screens/game/frame.ts';
import { play } from './screens/game/play.ts';
import { doHomework } from './screens/homework/pupil.ts';
import type { GameNeeds } from './screens/screen.ts';
import { openDesk } from './storage/desk.ts';
import { openIndexedDb } from './storage/indexed-db.ts';
import { browserLocalStore as local } from './storage/local-storage.ts';
import { scormDesk, type ScormApi } from './storage/scorm-desk.ts';
import { openSettings } from './storage/settings.ts';
import { createUnsaved } from './storage/unsaved.ts';
import { hasFocus, regainFocus } from './ui/focus.ts';
import { guardDoubleTaps } from './ui/input/double-taps.ts';
import { usePictures } from './ui/widgets/card.ts';
import '../styles.css';

// What `main.ts` is to the site, this is to a homework file. It has one screen.

const parcel = JSON.parse(document.querySelector('#parcel')?.textContent ?? '') as Parcel;
const { homework, addresses } = parcel;
const root = document.createElement('main');

const paint: GameNeeds['paint'] = (content, findFocus) => {
  const wantsFocus = hasFocus(root) || !root.hasChildNodes();
  render(content, root);
  if (wantsFocus) regainFocus(root, findFocus);
};

/** The key after the `#` lets a stylesheet tell a drawing from a photo, as a file's name does. */
const picture = (key: string) =>
  Object.assign(new Image(), { alt: '', draggable: false, src: `${addresses[key] ?? ''}#${key}` });

function platformDesk() {
  const api = findScormApi() as ScormApi | undefined;
  const desk = api && scormDesk(api, systemClock);
  if (!desk) return null;
  // A phone may close a hidden page without a word.
  document.addEventListener('visibilitychange', desk.commit);
  addEventListener('pagehide', desk.finish);
  return desk;
}

const platform = parcel.scorm ? platformDesk() : null;
const settings = openSettings({ local, unsaved: createUnsaved(systemClock) });
const sound = openSound({ addressOf: (key) => Promise.resolve(addresses[key]) });

async function start() {
  const desk = platform ?? (await openDesk({ database: openIndexedDb(), local }, homework));
  const [device, gameScreen] = [{ keepAwake }, { play, measureBoard }];
  const { signal } = new AbortController();
  await doHomework(
    { homework, soloTable, desk, isGraded: parcel.scorm },
    { paint, root, settings, sound, device, gameScreen, signal },
  );
}

setMessages(parcel.language);
usePictures(picture);
applyPreferences({ settings, sound });
guardDoubleTaps();
document.querySelector('main')?.replaceWith(root);
void start();
