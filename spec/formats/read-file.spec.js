import * as fc from 'fast-check';
import { range } from '../../src/common/list.ts';
import { writeFlipsideFile } from '../../src/formats/flipside-file.ts';
import { textDeck } from '../support/games.js';
import { readFile } from '../../src/formats/read.ts';
import { declaring, file, png, textsOf, zip } from './files.js';

const causeOf = async (content) => (await readFile(file(content))).cause;
const game = '<memorize><pair achar="dog" bchar="Hund"/></memorize>';

describe('A file', () => {
  it('may turn out to be a folder', async () => {
    const folder = { size: 4096, arrayBuffer: () => Promise.reject(new Error('NotFoundError')) };
    expect(await readFile(folder)).toEqual({ cause: 'not-a-deck' });
  });

  const list = 'Tür;door\nété;summer';
  const encodings = {
    'UTF-8': Buffer.from(list),
    'UTF-8 with a byte order mark': Buffer.from(`\ufeff${list}`),
    'UTF-16LE': Buffer.from(`\ufeff${list}`, 'utf16le'),
    'UTF-16BE': Buffer.from(`\ufeff${list}`, 'utf16le').swap16(),
    'Windows-1252': Buffer.from(list, 'latin1'),
  };
  for (const [name, bytes] of Object.entries(encodings)) {
    it(`may be in ${name}`, async () => {
      expect(textsOf(await readFile(file(bytes))).flat()).toEqual(['Tür', 'door', 'été', 'summer']);
    });
  }

  describe("in the code page of Excel's country", () => {
    /** Encodes by looking each character up among all that one or two bytes decode to. */
    function encode(text, encoding) {
      const decoder = new TextDecoder(encoding);
      const wide = range(0x8000).map((n) => [0x80 + (n >> 8), n & 0xff]);
      const codes = [...wide, ...range(256).map((n) => [n])];
      const table = new Map(codes.map((code) => [decoder.decode(Uint8Array.from(code)), code]));
      return Uint8Array.from([...text].flatMap((character) => table.get(character)));
    }

    const pages = {
      'windows-1250': ['żółw', 'książka', 'łyżka', 'gęś'],
      'windows-1251': ['собака', 'кошка', 'молоко', 'хлеб'],
      'windows-1252': ['pão', 'maçã', 'água', 'coração'],
      'windows-1253': ['σκύλος', 'γάτα', 'γάλα', 'ψωμί'],
      'windows-1256': ['كلب', 'قطة', 'حليب', 'خبز'],
      shift_jis: ['いぬ', '猫', 'ミルク', 'ごはん'],
      gb18030: ['朋友', '学校', '牛奶', '面包'],
      'euc-kr': ['친구', '고양이', '우유', '학교'],
    };
    const saved = (encoding) =>
      file(encode(pages[encoding].map((word, n) => `w${n};${word}\r\n`).join(''), encoding));
    const backsOf = (reading) => textsOf(reading).map(([, back]) => back);

    for (const [encoding, words] of Object.entries(pages)) {
      it(`is read as ${encoding}`, async () => {
        expect(backsOf(await readFile(saved(encoding)))).toEqual(words);
      });
    }

    it('is in doubt, and can be corrected', async () => {
      const russian = saved('windows-1251');
      expect((await readFile(russian)).layout).toEqual(
        jasmine.objectContaining({ encoding: 'windows-1251', doubtful: true }),
      );
      expect(backsOf(await readFile(russian, { encoding: 'windows-1252' }))[0]).toBe('ñîáàêà');
    });
  });

  it('is known by its content, and lends its name as a title', async () => {
    const { deck } = await readFile(file(zip({ 'game.xml': game }), 'Unit 3.csv'));
    expect([deck.id, deck.title, deck.pairs.length]).toEqual(['', 'Unit 3', 1]);
  });

  it('may be a list that begins like a sound', async () => {
    expect(textsOf(await readFile(file('ID3,tag')))).toEqual([['ID3', 'tag']]);
  });

  const wrong = {
    empty: '',
    'media-file': png('photo'),
    document: '%PDF-1.7',
    'other-spreadsheet': Buffer.from('d0cf11e0a1b11ae1', 'hex'),
    'not-a-deck': zip({ 'notes.txt': 'dog,Hund' }),
    'cut-off': zip({ 'game.xml': game }).slice(0, -30),
    damaged: zip({ 'game.xml': game.slice(0, -5) }),
  };
  for (const [cause, content] of Object.entries(wrong)) {
    it(`is refused as ${cause}`, async () => expect(await causeOf(content)).toBe(cause));
  }

  it('is refused unread if it is too large', async () => {
    const claiming = (megabytes, content) =>
      Object.defineProperty(file(content), 'size', { value: megabytes * 2 ** 20 });
    const ours = writeFlipsideFile({ games: [], decks: [textDeck([['a', 'b']])], media: {} });
    expect(await readFile(claiming(201, 'a,b'))).toEqual({ cause: 'file-too-large' });
    expect((await readFile(claiming(240, ours))).deck.pairs).toHaveSize(1);
    expect(await readFile(claiming(1025, ours))).toEqual({ cause: 'backup-too-large' });
  });

  it('is refused if it would unpack too large, or larger than it says', async () => {
    const archive = zip({ 'game.xml': game.padEnd(100_000) });
    expect(await causeOf(declaring(archive, 'game.xml', 2 ** 29))).toBe('unpacks-too-large');
    expect(await causeOf(declaring(archive, 'game.xml', 100))).toBe('unpacks-too-large');
  });

  it('gives a deck or a fault whichever byte is spoilt', async () => {
    const archive = zip({ 'game.xml': game, 'images/a.png': png('a') });
    await fc.assert(
      fc.asyncProperty(fc.nat(archive.length - 1), fc.nat(255), async (at, byte) => {
        const result = await readFile(file(archive.with(at, byte)));
        expect(result.cause ?? result.deck).toBeDefined();
      }),
      { numRuns: 500 },
    );
  });
});
