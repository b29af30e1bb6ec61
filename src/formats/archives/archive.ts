import { isFailure } from '../../common/failure.ts';
import type { FileFailure } from '../failure.ts';
import type { Choices, Reading } from '../reading.ts';
import { isOurs, MANIFEST } from '../signature.ts';
import { readDeckFile } from './deck-file.ts';
import { readH5p } from './h5p.ts';
import { readSugar } from './sugar.ts';
import { readXlsx } from './xlsx.ts';
import { folderWith, listZip, unpack, type Files } from './zip.ts';

interface Format {
  marker: string; // the file that gives it away
  parts: RegExp; // all else stays packed, such as the code that an H5P file brings
  read: (files: Files, choices: Choices) => Reading | FileFailure;
}

const FORMATS: Format[] = [
  { marker: 'h5p.json', parts: /^(h5p\.json$|content\/)/, read: readH5p },
  { marker: 'game.xml', parts: /^(game\.xml$|images\/|sounds\/)/, read: readSugar },
  { marker: 'xl/workbook.xml', parts: /^xl\/.*\.(xml|rels)$/, read: readXlsx },
];

/** Archives that people bring in good faith, and that deserve better than "not a deck". */
const STRANGERS: [RegExp, FileFailure['cause']][] = [
  [/^collection\.anki2/, 'anki-package'],
  [/^(word|ppt)\//, 'document'],
  [/^(content\.xml|Index\/Document\.iwa|xl\/workbook\.bin)$/, 'other-spreadsheet'],
];

export function readArchive(bytes: Uint8Array, choices: Choices): Reading | FileFailure {
  if (isOurs(bytes)) return readDeckFile(bytes);
  const entries = listZip(bytes);
  if (isFailure(entries)) return entries;
  if (folderWith(entries, MANIFEST)) return readDeckFile(bytes);

  for (const { marker, parts, read } of FORMATS) {
    const folder = folderWith(entries, marker);
    if (!folder) continue;
    const files = unpack(folder.filter(({ name }) => parts.test(name)));
    return isFailure(files) ? files : read(files, choices);
  }
  const stranger = STRANGERS.find(([sign]) => entries.some(({ name }) => sign.test(name)));
  return { cause: stranger?.[1] ?? 'not-a-deck' };
}
