import shelves from 'built:shelves';
import { stemOf } from '../decks/built-in.ts';

/** A picture of the library, by its key. */
export async function libraryPicture(key: string): Promise<Blob | undefined> {
  const name = stemOf(key);
  const shelf = await shelves.findLast(([first]) => first <= name)?.[1]();
  const drawing = shelf?.default[name];
  return drawing ? new Blob([drawing], { type: 'image/svg+xml' }) : undefined;
}
