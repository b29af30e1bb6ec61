import { isFailure } from '../common/failure.ts';
import { download } from '../device/download.ts';
import { bytesOf } from '../formats/file.ts';
import {
  FLIPSIDE_EXTENSION,
  readFlipsideFile,
  writeFlipsideFile,
} from '../formats/flipside-file.ts';
import { dayOf } from '../game/day.ts';
import type { FileTransfer } from '../screens/services.ts';
import { collectBackup, withMedia, type Collected } from '../storage/backup.ts';
import { mergeCollection } from '../storage/merging.ts';
import { askWhatToReplace } from './arrivals.ts';
import type { AppParts } from './parts.ts';

function saveFile(name: string, { collection, gaps }: Collected) {
  const bytes = writeFlipsideFile(collection);
  if (isFailure(bytes)) return [bytes];
  download(name + FLIPSIDE_EXTENSION, bytes);
  return gaps;
}

/** Moves documents between storage and our own files. */
export const openFiles = ({ storage }: AppParts): FileTransfer => ({
  save: async (name, documents) => saveFile(name, await withMedia(storage, documents)),

  async backUp() {
    const now = storage.stores.clock.now();
    // The local day, in two digits each, so that backups sort by name.
    const name = `flipside-${dayOf(new Date(now)).replace(/\b\d\b/g, '0$&')}`;
    const failures = saveFile(name, await collectBackup(storage, now));
    const isMade = failures.every(
      ({ cause }) => cause === 'lacks-documents' || cause === 'lacks-media',
    );
    if (isMade) storage.settings.set({ backedUp: now });
    return failures;
  },

  async open(file) {
    const bytes = await bytesOf(file);
    const collection = isFailure(bytes) ? bytes : readFlipsideFile(bytes);
    if (isFailure(collection)) return collection;
    return mergeCollection(storage, collection, await askWhatToReplace(storage, collection));
  },
});
