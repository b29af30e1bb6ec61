import type { Face } from '../../game/face.ts';
import { faceName } from '../../i18n/names.ts';
import { keepFitted } from './fit-text.ts';

const FIRST_RETRY = 500;

/** A face's picture. If it fails to load, its name stands in until another try succeeds. */
export function pictureOrName(
  face: Face & { picture: string },
  load: (key: string) => HTMLImageElement,
) {
  function attempt(wait: number, name?: HTMLElement) {
    const image = load(face.picture);
    image.onload = () => name?.replaceWith(image);
    image.onerror = () => {
      const textContent = faceName(face);
      const shown =
        name ?? Object.assign(document.createElement('span'), { className: 'words', textContent });
      image.replaceWith(shown);
      keepFitted(shown);
      setTimeout(() => shown.isConnected && attempt(2 * wait, shown), wait);
    };
    return image;
  }
  return attempt(FIRST_RETRY);
}
