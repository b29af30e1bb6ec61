import * as v from 'valibot';
import { facesOf } from '../decks/deck.ts';
import { listZip } from '../formats/archives/zip.ts';
import { bytesOf } from '../formats/file.ts';
import { MAX_BACKUP_BYTES } from '../formats/limits.ts';
import { PARCEL_EXTENSION, readParcel, writeParcel, type Parcel } from '../formats/parcel.ts';
import { mediaOf } from '../game/face.ts';
import { gatherMedia, type Holdings } from '../platform/archive.ts';
import { DEFAULTS, Preferences, type Settings } from '../platform/settings.ts';
import { download } from '../platform/sharing.ts';
import { faultText } from './faults.ts';
import { keep } from './keeping.ts';
import { t } from './messages.ts';

type Contents = Omit<Parcel, 'media'>;

export const mediaIn = ({ games, decks }: Contents): string[] =>
  mediaOf([
    ...decks.flatMap(facesOf),
    ...games.flatMap(({ cards }) => cards.map(({ face }) => face)),
  ]);

/** Saves games and decks as one file with their media. Answers with what went wrong, if anything. */
export async function saveFile(name: string, contents: Contents): Promise<string | undefined> {
  const media = await gatherMedia(mediaIn(contents)).catch(() => null);
  const bytes = writeParcel({ ...contents, media: media ?? {} });
  // A file that could not be opened again is worse than none.
  if ('cause' in listZip(bytes, MAX_BACKUP_BYTES)) return t('fault.backup-too-large');
  download(name + PARCEL_EXTENSION, bytes);
  return media ? undefined : t('problem.no-media');
}

/** Takes in one of our own files. Its settings fill in only those that were never changed here. */
export async function openFile(file: File, settings: Settings): Promise<Holdings | string> {
  if (file.size > MAX_BACKUP_BYTES) return t('fault.backup-too-large');
  const bytes = await bytesOf(file);
  const parcel = 'cause' in bytes ? bytes : readParcel(bytes);
  if ('cause' in parcel) return faultText(parcel);
  const kept = await keep(parcel);
  const restored = v.safeParse(Preferences, parcel.settings);
  if (typeof kept !== 'string' && restored.success) {
    const changedHere = Object.entries(settings.get()).filter(
      ([key, value]) => value !== DEFAULTS[key as keyof Preferences],
    );
    settings.set({ ...restored.output, ...Object.fromEntries(changedHere) });
  }
  return kept;
}
