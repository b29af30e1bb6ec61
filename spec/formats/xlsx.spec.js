import { readFile } from '../../src/formats/read.ts';
import { file, reasonsOf, textsOf, zip } from './files.js';

const text = (address, words) => `<c r="${address}" t="inlineStr"><is><t>${words}</t></is></c>`;
const row = (...cells) => `<row>${cells.map((words) => text('', words)).join('')}</row>`;
const sheet = (rows, columns = '') =>
  `<worksheet><cols>${columns}</cols><sheetData>${rows}</sheetData></worksheet>`;

const FORMAT_IDS = [0, 164, 12, 9, 14, 165, 31, 57, 58];

/** A workbook with these sheets, after a hidden one and a blank one. */
function workbook(sheets, { charset = 0, from1904 = false } = {}) {
  const all = Object.entries({ Secret: sheet(row('a', 'b')), Blank: sheet(''), ...sheets });
  const each = (write) => all.map(([name], index) => write(name, index)).join('');
  const archive = zip({
    'xl/workbook.xml': `<workbook><workbookPr date1904="${from1904}"/><sheets>
      ${each((name, n) => `<sheet name="${name}" state="${n ? 'visible' : 'hidden'}" r:id="${n}"/>`)}
      </sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>
      ${each((_, n) => `<Relationship Id="${n}" Target="${n % 2 ? '' : '/xl/'}${n}.xml"/>`)}
      </Relationships>`,
    'xl/sharedStrings.xml': `<sst><si><t>a&lt;b</t></si>
      <si><r><t>食</t></r><r><t>べる</t></r><rPh><t>タ</t></rPh></si>
      <si><r><t>H</t></r><r><rPr><vertAlign val="subscript"/></rPr><t>2</t></r><r><t>O</t></r></si>
      </sst>`,
    'xl/styles.xml': `<styleSheet><fonts><font><charset val="${charset}"/></font></fonts><numFmts>
      <numFmt numFmtId="164" formatCode="000"/><numFmt numFmtId="165" formatCode="dd.mm.yyyy"/>
      </numFmts><cellXfs>${FORMAT_IDS.map((id) => `<xf numFmtId="${id}"/>`).join('')}</cellXfs>
      </styleSheet>`,
    ...Object.fromEntries(all.map(([, content], n) => [`xl/${n}.xml`, content])),
  });
  return file(archive, 'Book.xlsx');
}

const read = (rows, choices) => readFile(workbook({ Words: sheet(rows) }), choices);

describe('A spreadsheet', () => {
  it('gives each cell as it is displayed', async () => {
    const reading = await read(`
      <row><c t="s"><v>0</v></c><c t="s"><v>1</v></c></row>
      <row><c s="1"><v>7</v></c><c><f>0.1+0.2</f><v>0.30000000000000004</v></c></row>
      <row><c s="2"><v>0.5</v></c><c s="3"><v>0.5</v></c></row>
      <row><c s="4"><v>36526</v></c><c t="b"><v>1</v></c></row>
      <row><c s="5" t="d"><v>2027-01-31T12:00:00Z</v></c><c s="5" t="d"><v>2027-02-01</v></c></row>`);
    expect(textsOf(reading)).toEqual([
      ['a<b', '食べる'],
      ['007', '0.3'],
      ['1/2', '50%'],
      ['2000-01-01', 'TRUE'],
      ['31.01.2027', '01.02.2027'],
    ]);
  });

  it('finds the table wherever it stands, and follows corrections', async () => {
    const rows = `<row r="3">${text('B3', 'Term')}${text('AA3', 'Meaning')}</row>
      <row r="4">${text('B4', 'dog')}${text('AA4', 'Hund')}</row>
      <row r="9">${text('B9', 'cat')}</row>`;
    const reading = await read(rows);
    expect(reading.layout).toEqual(jasmine.objectContaining({ header: true, columns: [1, 26] }));
    expect(reasonsOf(reading)).toEqual([[9, 'one-side']]);
    expect(textsOf(await read(rows, { columns: [26, 1] }))).toEqual([['Hund', 'dog']]);
  });

  it('keeps raised and lowered text', async () => {
    const power = `<c t="inlineStr"><is><r><t>2</t></r>
      <r><rPr><vertAlign val="superscript"/></rPr><t>3</t></r></is></c>`;
    expect(textsOf(await read(`<row>${power}<c t="s"><v>2</v></c></row>`))).toEqual([
      ['2³', 'H₂O'],
    ]);
  });

  it('gives dates as their country displays them', async () => {
    async function dates(options) {
      const rows = [5, 6, 7, 8].map((style) => `<row><c s="${style}"><v>45000</v></c></row>`);
      const reading = await readFile(workbook({ Dates: sheet(rows.join('')) }, options));
      return textsOf(reading)
        .map(([date]) => date)
        .join(' ');
    }
    expect(await dates({ charset: 128 })).toBe('15.03.2023 2023年3月15日 R5.3.15 令和5年3月15日');
    expect(await dates({ charset: 134 })).toBe('15.03.2023 2023年3月15日 2023年3月 3月15日');
    expect(await dates({ charset: 136 })).toBe('15.03.2023 2023年3月15日 112/3/15 112年3月15日');
    expect(await dates({ from1904: true })).toMatch(/^16\.03\.2027 /);
  });

  it('starts with the sheet that holds a list, and offers the others', async () => {
    const book = workbook({
      Cover: sheet(row('My words') + row('Class', '7b')),
      Pets: sheet(row('dog', 'Hund') + row('cat', 'Katze')),
    });
    const { deck, layout } = await readFile(book);
    expect([deck.title, layout.part, layout.parts.names]).toEqual([
      'Book – Pets',
      1,
      ['Cover', 'Pets'],
    ]);
    expect(textsOf(await readFile(book, { part: 0 }))).toEqual([['Class', '7b']]);
  });

  it('leaves out hidden rows and columns, and errors', async () => {
    const rows = [
      row('dog', 'm', 'Hund'),
      row('ox', 'm', 'Ochse').replace('<row', '<row hidden="1"'),
      row('cat', 'f').replace('</row>', '<c t="e"><v>#N/A</v></c></row>'),
    ];
    const hiddenColumn = '<col min="2" max="2" hidden="1"/>';
    const reading = await readFile(workbook({ Words: sheet(rows.join(''), hiddenColumn) }));
    expect(textsOf(reading)).toEqual([['dog', 'Hund']]);
    expect(reasonsOf(reading)).toEqual([
      [2, 'hidden'],
      [3, 'error'],
    ]);
  });

  it('may be empty', async () => expect(await read('')).toEqual({ cause: 'empty' }));
});
