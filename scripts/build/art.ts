import { readdir, readFile } from 'node:fs/promises';
import * as v from 'valibot';
import { LIBRARY } from '../../src/decks/media.ts';
import { packageFile, parseJson, type Files } from './files.ts';

const noto = parseJson(
  v.object({ icons: v.record(v.string(), v.object({ body: v.string() })) }),
  await packageFile('@iconify-json/noto/icons.json'),
);

export function notoPicture(name: string, margin = 0): string {
  const icon = noto.icons[name];
  if (!icon) throw new Error(`Noto has no icon called "${name}".`);
  const box = [-margin, -margin, 128 + 2 * margin, 128 + 2 * margin].join(' ');
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${box}">${icon.body}</svg>`;
}

/** The art packages that a `deck.json` can name, each as a way from icon name to SVG. */
const ART = {
  noto: notoPicture,
  flags: (name: string) => packageFile(`circle-flags/flags/${name}.svg`),
};

const DeckFile = v.object({ art: v.picklist(['noto', 'flags']), icons: v.array(v.string()) });
const PICTURE = /^[^.].*\.(svg|png|jpe?g|gif|webp|avif)$/i;

/** Each folder of `cards/` as its pictures by file name. The first is the deck's cover. */
export async function readDecks(): Promise<Record<string, Files>> {
  const decks: Record<string, Files> = {};
  for (const folder of await readdir('cards', { withFileTypes: true })) {
    if (!folder.isDirectory()) continue;
    if (`${folder.name}/` === LIBRARY) {
      throw new Error(`cards/${LIBRARY} is the picture library's name.`);
    }
    const pictures = await readPictures(`cards/${folder.name}`);
    if (Object.keys(pictures).length < 2) throw new Error(`cards/${folder.name} needs 2 pictures.`);
    decks[folder.name] = pictures;
  }
  return decks;
}

async function readPictures(folder: string): Promise<Files> {
  const pictures: Files = {};
  for (const name of (await readdir(folder)).sort()) {
    if (PICTURE.test(name)) pictures[name] = await readFile(`${folder}/${name}`);
    if (name !== 'deck.json') continue;
    const { art, icons } = parseJson(DeckFile, await readFile(`${folder}/${name}`, 'utf8'));
    for (const icon of icons) pictures[`${icon}.svg`] = await ART[art](icon);
  }
  return pictures;
}
