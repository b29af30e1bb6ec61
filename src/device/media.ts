import { later } from '../common/later.ts';
import { fewAtAFrame } from '../common/page-life.ts';
import { LIBRARY, type Media } from '../decks/media.ts';
import { isArt } from '../game/face.ts';

// Pictures and sounds are flyweights: each is loaded once, and everything else holds its key.

export type MediaSource = (key: string) => Promise<Media | undefined>;

const PRELOAD_GAP = 30;

/** Each SVG is parsed on the main thread, which must not hold up the screen that it is on. */
const drawingsTurn = fewAtAFrame(8);

export const libraryPicture = later(async () => (await import('./library.ts')).libraryPicture);

/** The address of one of the site's own files. */
export const siteFile = (path: string): string =>
  (document.documentElement.dataset.site ?? '') + path.split('/').map(encodeURIComponent).join('/');

/** The library's pictures lie in parts. All other art is files. */
export const isFile = (key: string): boolean => isArt(key) && !key.startsWith(LIBRARY);
export const addressOfFile = (key: string): string => siteFile(`cards/${key}`);

export function openMediaDictionary(stored: MediaSource) {
  let borrowed: MediaSource | undefined;
  const addresses = new Map<string, Promise<string | undefined>>();
  const pictures = new Map<string, HTMLImageElement>();

  async function find(key: string): Promise<string | undefined> {
    if (isArt(key)) {
      await drawingsTurn();
      if (isFile(key)) return addressOfFile(key);
      const drawing = await libraryPicture(key).catch(() => null);
      if (drawing) return URL.createObjectURL(drawing);
    }
    const media = (await stored(key)) ?? (await borrowed?.(key));
    if (media) return URL.createObjectURL(new Blob([media.bytes], media));
    addresses.delete(key); // it may arrive later
    return undefined;
  }

  /** Where an element can load a picture or sound from, if the device has it. */
  function addressOf(key: string): Promise<string | undefined> {
    const address = addresses.get(key) ?? find(key);
    addresses.set(key, address);
    return address;
  }

  /** One more `<img>` of a picture. It shares the dictionary's copy, and so loads nothing. */
  function picture(key: string): HTMLImageElement {
    const copy = Object.assign(new Image(), { alt: '', draggable: false });
    function show(src = '') {
      if (src && !pictures.has(key)) pictures.set(key, Object.assign(new Image(), { src }));
      copy.src = src; // an empty one fails like any other
    }
    const known = pictures.get(key)?.src;
    if (known) show(known);
    else void addressOf(key).then(show);
    return copy;
  }

  return {
    addressOf,
    picture,

    /** Loads pictures one by one, with a breath between for a tap. */
    async preload(keys: string[], signal: AbortSignal) {
      // A card that is turned meanwhile does not wait its turn.
      for (const key of keys.filter(isFile)) {
        addresses.set(key, Promise.resolve(addressOfFile(key)));
      }
      for (const key of new Set(keys)) {
        await new Promise((resolve) => setTimeout(resolve, PRELOAD_GAP));
        if (signal.aborted) return;
        picture(key);
      }
    },

    /** Also looks for media here, until the next release: in a room, say. */
    borrow(source: MediaSource) {
      borrowed = source;
    },

    /** Frees users' media, which an address would otherwise keep in memory for good. */
    release() {
      for (const [key, loading] of addresses) {
        if (isArt(key)) continue;
        addresses.delete(key);
        void loading.then((address) => {
          if (address) URL.revokeObjectURL(address);
          if (pictures.get(key)?.src === address) pictures.delete(key);
        });
      }
      borrowed = undefined;
    },
  };
}
export type MediaDictionary = ReturnType<typeof openMediaDictionary>;
