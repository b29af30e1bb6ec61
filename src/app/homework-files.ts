import { translations } from 'built:catalog';
import english from '../../data/messages/en.json' with { type: 'json' };
import type { Failure } from '../common/failure.ts';
import { stemOf } from '../decks/built-in.ts';
import { facesOf, hasNotation } from '../decks/deck.ts';
import { LIBRARY } from '../decks/media.ts';
import { download } from '../device/download.ts';
import { libraryPicture } from '../device/media.ts';
import { toDataUrl } from '../formats/homework/data-urls.ts';
import { writeHomeworkPage, type Parcel } from '../formats/homework/page.ts';
import { writeScormPackage } from '../formats/homework/scorm.ts';
import { isArt } from '../game/face.ts';
import type { Homework } from '../homework/homework.ts';
import { currentLanguage, t } from '../i18n/messages.ts';
import { HOMEWORK } from '../storage/documents/homework.ts';
import type { DeviceStorage } from '../storage/storage.ts';

/** A page holds its media as text, all of which a pupil's phone must keep in memory. */
const MAX_MEDIA_BYTES = 50 * 1024 * 1024;

const only = <Value>(keys: string[], all: Record<string, Value> = {}) =>
  Object.fromEntries(Object.entries(all).filter(([key]) => keys.includes(key)));

/** Today's language, as far as the player needs it. */
async function languageFor(messages: string[], art: string[]): Promise<Parcel['language']> {
  const lang = currentLanguage();
  const translation = await translations[lang]?.();
  return {
    lang,
    dir: document.dir === 'rtl' ? 'rtl' : 'ltr',
    messages: only(messages, translation?.messages ?? english),
    names: only(art.map(stemOf), translation?.names),
  };
}

async function fromLibrary(key: string) {
  const drawing = await libraryPicture(key);
  return drawing && toDataUrl({ type: drawing.type, bytes: await drawing.arrayBuffer() });
}

/** Built-in pictures as data URLs, and the licences that go with them. */
async function artFor(keys: string[]) {
  const addresses: Parcel['addresses'] = {};
  if (keys.length === 0) return { addresses, licences: '' };
  const { decks, licences } = await import('built:homework/art');
  for (const key of keys) {
    const [deck = '', file = ''] = key.split('/');
    const address = key.startsWith(LIBRARY)
      ? await fromLibrary(key)
      : (await decks[deck]?.())?.default[file];
    if (address) addresses[key] = address;
  }
  return { addresses, licences };
}

/** Saves homework as a page or as a SCORM package. With a picture or sound missing, it does not. */
export async function saveHomework(
  storage: DeviceStorage,
  homework: Homework,
  format: 'html' | 'scorm',
): Promise<Failure<'homework-too-large' | 'homework-lacks-media'> | null> {
  const keys = HOMEWORK.media(homework);
  const media = Object.entries(await storage.media.find(keys));
  if (media.reduce((sum, [, { bytes }]) => sum + bytes.byteLength, 0) > MAX_MEDIA_BYTES) {
    return { cause: 'homework-too-large' };
  }
  const pictures = facesOf(homework.deck).flatMap(({ picture }) => picture ?? []);
  const artKeys = [...new Set(pictures.filter(isArt))];
  const { addresses, licences } = await artFor(artKeys);
  for (const [key, item] of media) addresses[key] = toDataUrl(item);
  const missing = [...keys, ...artKeys].filter((key) => !addresses[key]);
  if (missing.length > 0) return { cause: 'homework-lacks-media', detail: String(missing.length) };

  const { default: player } = await (hasNotation(homework.deck)
    ? import('built:homework/player/whole')
    : import('built:homework/player/plain'));
  const parcel = {
    homework,
    addresses,
    language: await languageFor(player.messages, artKeys),
    scorm: format === 'scorm',
    licences: `${player.licences}\n\n${licences}`,
  };
  const page = writeHomeworkPage(parcel, player, t('homework.no-script'));
  const { title } = homework.deck;
  if (parcel.scorm) download(`${title}.zip`, writeScormPackage(homework, page), 'application/zip');
  else download(`${title}.html`, page, 'text/html');
  return null;
}
