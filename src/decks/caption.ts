import { MAX_TEXT } from '../game/face.ts';

/** What cameras, messengers and browsers call a picture, before they number it. */
const STOCK_NAME =
  /^(img|mvimg|dsc[a-z]?|dcim|pxl|p|gopr|dji|sam|pict?|picture|image[ns]?|photo|foto|bild|scan|screenshot|download|unnamed|untitled|fullsizerender|blob|file)$/i;

/** A serial number, a date or a hash. A year alone is something that a person wrote. */
const MACHINE_MADE =
  /\d{5}|\d{4}\D\d\d\D\d\d|(?!(?:18|19|20|(?<= )1\d)\d\d)\d{4}|(?=[a-f]*\d)[\da-f]{8}/i;

/** The caption that a photo's file name suggests: none if no person chose that name. */
export function captionFrom(fileName: string): string {
  const stem = fileName.normalize().replace(/( ?\(\d+\))?\.\w{2,5}$/, '');
  const letters = stem.replace(/\P{L}/gu, '');
  if (!letters || STOCK_NAME.test(letters) || MACHINE_MADE.test(stem)) return '';
  // Hyphens stand for spaces only if nothing else does, and never in a name such as Mary-Ann.
  const spaced = /[\s_]/.test(stem) ? stem : stem.replace(/-(?!\p{Lu})/gu, ' ');
  return spaced
    .replace(/[\s_]+/g, ' ')
    .trim()
    .slice(0, MAX_TEXT);
}
