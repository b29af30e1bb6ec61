import { visitXml, type Element } from './xml.ts';
import type { Files } from './zip.ts';

/** What the sheets of an xlsx file share. */
export interface Workbook {
  sheets: string[]; // the paths of the visible ones, in the order of their tabs
  strings: string[];
  formats: (string | number)[]; // for each style, its number format or the id of a standard one
  from1904: boolean; // where dates count from
}

export function openWorkbook(files: Files): Workbook {
  const paths = new Map<string | undefined, string>();
  visitXml(files.get('xl/_rels/workbook.xml.rels'), {
    'Relationships/Relationship': ({ attributes: { Id, Target = '' } }) =>
      paths.set(Id, Target.startsWith('/') ? Target.slice(1) : `xl/${Target}`),
  });

  const sheets: string[] = [];
  let from1904 = false;
  visitXml(files.get('xl/workbook.xml'), {
    'workbook/workbookPr': ({ attributes: { date1904 } }) =>
      (from1904 = date1904 === '1' || date1904 === 'true'),
    'sheets/sheet': ({ attributes }) => {
      const id = Object.entries(attributes).find(([name]) => name.endsWith(':id'))?.[1];
      const path = paths.get(id);
      if (path && (attributes.state ?? 'visible') === 'visible') sheets.push(path);
    },
  });
  return { sheets, strings: stringsOf(files), formats: formatsOf(files), from1904 };
}

/** A character that XML cannot hold is written as in `_x000D_`. */
export const unescaped = (text: string): string =>
  text
    .replace(/_x([\da-f]{4})_/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)))
    .replace(/\r\n?/g, '\n');

function stringsOf(files: Files): string[] {
  const strings: string[] = [];
  let runs: string[] = [];
  const addRun = ({ text }: Element) => runs.push(text);
  visitXml(files.get('xl/sharedStrings.xml'), {
    'si/t': addRun,
    'r/t': addRun,
    'sst/si': () => {
      strings.push(unescaped(runs.join('')));
      runs = [];
    },
  });
  return strings;
}

function formatsOf(files: Files): Workbook['formats'] {
  const custom = new Map<string | undefined, string | undefined>();
  const formats: Workbook['formats'] = [];
  visitXml(files.get('xl/styles.xml'), {
    'numFmts/numFmt': ({ attributes }) => custom.set(attributes.numFmtId, attributes.formatCode),
    'cellXfs/xf': ({ attributes: { numFmtId = '0' } }) =>
      formats.push(custom.get(numFmtId) ?? Number(numFmtId)),
  });
  return formats;
}
