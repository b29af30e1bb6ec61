import { visitXml } from '../xml.ts';
import type { Files } from '../zip.ts';
import { builtInFormat, BY_CHARSET } from './number-formats.ts';
import { collectText } from './rich-text.ts';

/** What the sheets of an xlsx file share. */
export interface Workbook {
  sheets: { name: string; path: string }[]; // the visible ones, in the order of their tabs
  strings: string[];
  formats: string[]; // the number format of each style
  from1904: boolean; // where dates count from
}

export const isTrue = (attribute?: string): boolean => attribute === '1' || attribute === 'true';

export function openWorkbook(files: Files): Workbook {
  const paths = new Map<string | undefined, string>();
  visitXml(files.get('xl/_rels/workbook.xml.rels'), {
    'Relationships/Relationship': ({ attributes: { Id, Target = '' } }) =>
      paths.set(Id, Target.startsWith('/') ? Target.slice(1) : `xl/${Target}`),
  });

  const sheets: Workbook['sheets'] = [];
  let from1904 = false;
  visitXml(files.get('xl/workbook.xml'), {
    'workbook/workbookPr': ({ attributes }) => (from1904 = isTrue(attributes.date1904)),
    'sheets/sheet': ({ attributes: { name = '', state = 'visible', ...others } }) => {
      const path = paths.get(Object.entries(others).find(([key]) => key.endsWith(':id'))?.[1]);
      if (path && state === 'visible') sheets.push({ name, path });
    },
  });
  return { sheets, strings: stringsOf(files), formats: formatsOf(files), from1904 };
}

function stringsOf(files: Files): string[] {
  const strings: string[] = [];
  const { visitors, take } = collectText();
  visitXml(files.get('xl/sharedStrings.xml'), {
    ...visitors,
    'sst/si': () => strings.push(take()),
  });
  return strings;
}

function formatsOf(files: Files): string[] {
  const custom = new Map<string | undefined, string | undefined>();
  const charsets: string[] = [];
  const ids: string[] = [];
  visitXml(files.get('xl/styles.xml'), {
    'numFmts/numFmt': ({ attributes }) => custom.set(attributes.numFmtId, attributes.formatCode),
    'font/charset': ({ attributes: { val = '' } }) => charsets.push(val),
    'cellXfs/xf': ({ attributes: { numFmtId = '0' } }) => ids.push(numFmtId),
  });
  const local = charsets.map((charset) => BY_CHARSET.get(charset)).find(Boolean);
  return ids.map((id) => custom.get(id) ?? builtInFormat(id, local));
}
