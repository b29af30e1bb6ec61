import type { MediaSet } from '../decks/media.ts';
import { NOBODY } from '../people/person.ts';
import { PEOPLE } from './documents/people.ts';
import { openLocalDocument } from './local-document.ts';
import { putMedia, type MediaStore } from './media.ts';
import type { StorageParts } from './stores.ts';

export function openPeople(parts: StorageParts, media: MediaStore) {
  const { database, unsaved } = parts;
  const roster = openLocalDocument(PEOPLE, NOBODY, parts);

  /** Stores the photos that people have been given, and holds them for as long as that fails. */
  function keepPhotos(photos: MediaSet) {
    const held = media.hold(photos);
    return unsaved.insist(held, () =>
      database.write((records) => putMedia(records, Object.keys(held), held)),
    );
  }

  return { ...roster, keepPhotos, cleanUp: media.cleanUp };
}
export type People = ReturnType<typeof openPeople>;
