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
import { localDesk } from './storage/desk.ts';
import { browserLocalStore as local } from './storage/local-storage.ts';
import { scormDesk, type ScormApi } from './storage/scorm-desk.ts';
import { openSettings } from './storage/settings.ts';
import { createUnsaved } from './storage/unsaved.ts';
import { guardDoubleTaps } from './ui/input/double-taps.ts';
import { usePictures } from './ui/widgets/card.ts';
import '../styles.css';

// What `main.ts` is to the site, this is to a homework file. It has one screen and no database.

const parcel = JSON.parse(document.querySelector('#parcel')?.textContent ?? '') as Parcel;
const { homework, addresses } = parcel;
const root = document.createElement('main');

const paint: GameNeeds['paint'] = (content, findFocus) => {
  const hadFocus = root.contains(document.activeElement);
  render(content, root);
  if (hadFocus && !root.contains(document.activeElement)) {
    (findFocus?.() ?? root.querySelector('h1'))?.focus({ preventScroll: true });
  }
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

setMessages(parcel.language);
usePictures(picture);
applyPreferences({ settings, sound });
guardDoubleTaps();
document.querySelector('main')?.replaceWith(root);
doHomework(
  {
    homework,
    soloTable,
    desk: platform ?? localDesk(local, homework),
    isGraded: parcel.scorm,
  },
  {
    paint,
    root,
    settings,
    sound,
    device: { keepAwake },
    gameScreen: { play, measureBoard },
    signal: new AbortController().signal,
  },
);
