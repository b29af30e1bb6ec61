import { strFromU8, unzipSync } from 'fflate';
import { readFlipsideFile, writeFlipsideFile } from '../../src/formats/flipside-file.ts';
import { readFile } from '../../src/formats/read.ts';
import { DEFAULTS } from '../../src/storage/documents/settings.ts';
import { newGame, playMatch, textDeck } from '../support/games.js';
import { file, keyOf, png, reasonsOf, zip } from './files.js';

const picture = png('dog');
const key = keyOf(picture);
const media = { [key]: { type: 'image/png', bytes: picture.buffer } };
const deck = textDeck([], {
  pairs: [
    { id: 'dog', faces: [{ picture: key, alt: 'A dog' }, { text: 'Hund' }] },
    { id: 'unfinished', faces: [{ text: 'cat' }, {}] },
  ],
  credits: ['Ann'],
});
const game = playMatch(newGame());
const deckFile = writeFlipsideFile({ decks: [deck], games: [], media });

/** The deck file after someone has unzipped it, changed it and zipped it again. */
function edited(change) {
  const files = unzipSync(deckFile);
  const manifest = JSON.parse(strFromU8(files['flipside.json']));
  change(manifest, files);
  return zip({ ...files, 'flipside.json': manifest });
}

describe('A Flipside file', () => {
  it('round-trips whole', () => {
    const contents = { decks: [deck], games: [game], media, settings: { ...DEFAULTS, lang: 'de' } };
    expect(readFlipsideFile(writeFlipsideFile(contents))).toEqual(contents);
  });

  it('opens from inside a folder, as a Mac zips it', () => {
    const files = Object.entries(unzipSync(deckFile)).flatMap(([name, bytes]) => [
      [`__MACOSX/Pets/._${name}`, 'attributes'],
      [`Pets/${name}`, bytes],
    ]);
    const archive = zip({ ...Object.fromEntries(files), 'Pets/media/.DS_Store': '' });
    expect(readFlipsideFile(archive)).toEqual(readFlipsideFile(deckFile));
  });

  it('names a newer version as such, whatever its shape', () => {
    const archive = zip({ 'flipside.json': { version: 99, decks: 'elsewhere' } });
    expect(readFlipsideFile(archive)).toEqual({ cause: 'newer-version' });
  });

  it('names the field or file that is wrong', () => {
    const detailOf = (change) => readFlipsideFile(edited(change)).detail;
    expect(detailOf(({ decks }) => (decks[0].id = '../x'))).toBe('flipside.json: decks.0.id');
    expect(detailOf(({ games }) => games.push({ ...game, log: [] }))).toBe(
      'flipside.json: games.0',
    );
    expect(detailOf((_, files) => (files[`media/${key}.png`] = png('cat')))).toBe(
      `media/${key}.png`,
    );
    expect(detailOf((_, files) => (files[`media/${key}.svg`] = picture))).toBe(`media/${key}.svg`);
  });

  it('holds no deck above the limit', () => {
    const archive = edited(({ decks }) => (decks[0].pairs = Array(50_001).fill(deck.pairs[1])));
    expect(readFlipsideFile(archive)).toEqual({ cause: 'too-many-pairs' });
  });

  it('is refused wherever it is cut off', () => {
    for (let length = 4; length < deckFile.length; length += 7) {
      expect(readFlipsideFile(deckFile.subarray(0, length))).toEqual({ cause: 'cut-off' });
    }
  });
});

describe('A deck file', () => {
  const read = (bytes) => readFile(file(bytes));

  it('is imported as it was', async () => {
    expect(await read(deckFile)).toEqual({ deck, media, skipped: [], absent: [], layout: null });
  });

  it('lists a pair whose picture has gone', async () => {
    const reading = await read(edited((_, files) => delete files[`media/${key}.png`]));
    expect(reasonsOf(reading)).toEqual([[1, 'missing-media']]);
  });

  it('gives a copied pair an id of its own', async () => {
    const reading = await read(edited(({ decks: [{ pairs }] }) => pairs.push(pairs[0])));
    expect(reading.deck.pairs.map(({ id }) => id)).toEqual(['dog', 'unfinished', '2~dog']);
  });

  it('is told from a game and from a backup', async () => {
    const causeOf = async (contents) =>
      (await read(writeFlipsideFile({ media, ...contents }))).cause;
    expect(await causeOf({ decks: [], games: [game] })).toBe('game-file');
    expect(await causeOf({ decks: [deck], games: [], settings: DEFAULTS })).toBe('backup-file');
  });
});
