import { isFailure } from '../../common/failure.ts';
import type { FileFailure } from '../failure.ts';
import type { Reader } from '../reading.ts';
import { isOurs, MANIFEST } from '../signature.ts';
import { readDeckFile } from './deck-file.ts';
import { readH5p } from './h5p.ts';
import { readSugar } from './sugar.ts';
import { folderWith, listZip, unpack, type Files } from './zip.ts';

interface Format {
  marker: string; // the file that gives it away
  parts: RegExp; // all else stays packed, such as the code that an H5P file brings
  open: (files: Files) => Reader | Promise<Reader | FileFailure>;
}

const FORMATS: Format[] = [
  { marker: 'h5p.json', parts: /^(h5p\.json$|content\/)/, open: (files) => () => readH5p(files) },
  {
    marker: 'game.xml',
    parts: /^(game\.xml$|images\/|sounds\/)/,
    open: (files) => () => readSugar(files),
  },
  {
    marker: 'xl/workbook.xml',
    parts: /^xl\/.*\.(xml|rels)$/,
    open: async (files) => (await import('./xlsx/xlsx.ts')).openXlsx(files),
  },
];

/** Archives that people bring in good faith, and that deserve better than "not a deck". */
const STRANGERS: [RegExp, FileFailure['cause']][] = [
  [/^(word|ppt)\//, 'document'],
  [/^(content\.xml|Index\/Document\.iwa|xl\/workbook\.bin)$/, 'other-spreadsheet'],
];

export async function openArchive(bytes: Uint8Array): Promise<Reader | FileFailure> {
  if (isOurs(bytes)) return () => readDeckFile(bytes);
  const entries = listZip(bytes);
  if (isFailure(entries)) return entries;
  if (entries.some(({ name }) => name.startsWith('collection.anki2'))) {
    return (await import('./anki/package.ts')).openPackage(entries);
  }
  if (folderWith(entries, MANIFEST)) return () => readDeckFile(bytes);

  for (const { marker, parts, open } of FORMATS) {
    const folder = folderWith(entries, marker);
    if (!folder) continue;
    const files = unpack(folder.filter(({ name }) => parts.test(name)));
    return isFailure(files) ? files : open(files);
  }
  const stranger = STRANGERS.find(([sign]) => entries.some(({ name }) => sign.test(name)));
  return { cause: stranger?.[1] ?? 'not-a-deck' };
}
