import { captionFrom } from '../../src/decks/caption.ts';
import { combined } from '../../src/decks/combining.ts';
import { isComplete } from '../../src/decks/deck.ts';
import { movePair, removePair, setFace, setFaceLater, swapSides } from '../../src/decks/editing.ts';
import { createTwins } from '../../src/decks/twins.ts';
import { mediaTypeOf } from '../../src/formats/signature.ts';
import { textDeck } from '../support/games.js';

describe('A photo that is still being read', () => {
  const deck = textDeck([
    ['a', 'b'],
    ['c', 'd'],
  ]);
  const arrive = setFaceLater(deck, 3)({ picture: 'late' });
  const facesOf = ({ pairs }) =>
    pairs.flatMap(({ faces }) => faces.map((face) => Object.values(face).join('+')));

  it('lands on its side, though the pair has moved', () =>
    expect(facesOf(arrive(movePair(1, 0)(deck)))).toEqual(['c', 'd+late', 'a', 'b']));

  it('does not take on the description of the one that it replaces', () => {
    const described = setFace(3, { picture: 'early', alt: 'Grandma' })(deck);
    expect(facesOf(arrive(described))).toEqual(['a', 'b', 'c', 'd+late']);
  });

  it('lands on no other, if the pair is gone', () =>
    expect(facesOf(arrive(removePair(1)(deck)))).toEqual(['a', 'b']));
});

const facesIn = ({ pairs }) => pairs.map(({ faces }) => faces);

describe('A pair', () => {
  it('is not dealt with a side of spaces', () =>
    expect(textDeck([['a', ' \n\u3000']]).pairs.map(isComplete)).toEqual([false]));

  it('keeps its note on the first side through a swap', () => {
    const noted = setFace(0, { note: 'Sundays' })(textDeck([['a', 'b']]));
    expect(facesIn(swapSides(0)(noted))).toEqual([[{ text: 'b', note: 'Sundays' }, { text: 'a' }]]);
  });
});

describe('Twins', () => {
  const typed = (twins, deck, ...texts) =>
    facesIn(texts.reduce((last, text) => twins.together(setFace(0, { text }))(last), deck));

  it('stay alike, even by way of being blank', () =>
    expect(typed(createTwins(), textDeck([['a', 'a']]), '', 'b')).toEqual([
      [{ text: 'b' }, { text: 'b' }],
    ]));

  it('are not made by a word that passes through its mate', () =>
    expect(typed(createTwins(), textDeck([['a', 'an']]), 'an', 'ant')).toEqual([
      [{ text: 'ant' }, { text: 'an' }],
    ]));

  it('can be parted', () => {
    const [twins, deck] = [createTwins(), textDeck([['a', 'a']])];
    twins.part(deck.pairs[0]);
    expect(typed(twins, deck, 'b')).toEqual([[{ text: 'b' }, { text: 'a' }]]);
  });
});

describe("A photo's file name", () => {
  it('is its caption if a person chose it', () => {
    const names = [
      'Grandma_Rose.JPG',
      'our-old-house (2).png',
      'Mary-Ann.jpg',
      'Wedding 1962.jpeg',
      'Hastings 1066.jpg',
      '祖母.webp',
    ];
    expect(names.map(captionFrom)).toEqual([
      'Grandma Rose',
      'our old house',
      'Mary-Ann',
      'Wedding 1962',
      'Hastings 1066',
      '祖母',
    ]);
  });

  it('is none if a machine did', () => {
    const names = [
      'IMG_1962.HEIC',
      'DSCN0042.JPG',
      'PXL_20240501_101530123.PORTRAIT.jpg',
      '20240501_101530.jpg',
      'WhatsApp Image 2024-05-01 at 10.15.30.jpeg',
      'Bildschirmfoto 2024-05-01 um 10.15.30.png',
      '3F2504E0-4F89-11D3-9A0C-0305E82C3301.jpeg',
      '_MG_4711.jpg',
      'image.png',
      'photo-3.jpg',
      'images (4).jpeg',
    ];
    expect(names.filter(captionFrom)).toEqual([]);
  });
});

describe('Combining decks', () => {
  const inLanguages = (rows, ...languages) => ({
    ...textDeck(rows),
    sides: languages.map((lang) => ({ lang })),
  });
  const ours = inLanguages([['dog', 'Hund']], 'en', 'de');
  const added = (other) => facesIn(combined(ours, other, () => 'new')).slice(1);

  it('adds no pair again that has been given a picture', () => {
    const illustrated = setFace(0, { picture: 'animals/dog.svg' })(ours);
    expect(combined(illustrated, ours, () => 'new').pairs).toEqual(illustrated.pairs);
  });

  it('adds only what is new, turned round if its languages are', () =>
    expect(
      added(
        inLanguages(
          [
            ['Hund', 'dog'],
            ['Katze', 'cat'],
          ],
          'de',
          'en',
        ),
      ),
    ).toEqual([[{ text: 'cat' }, { text: 'Katze' }]]));

  it('keeps a language that differs, and the credits', () => {
    const other = { ...inLanguages([['cat', 'gato']], 'en', 'es'), credits: ['By Ana'] };
    expect(added(other)).toEqual([[{ text: 'cat' }, { text: 'gato', lang: 'es' }]]);
    expect(combined(ours, other, () => 'new').credits).toEqual(['By Ana']);
  });
});

describe("A recording from Samsung's app", () => {
  it('is a sound', () =>
    expect(mediaTypeOf(Buffer.from('\0\0\0\x18ftyp3gp4\0\0\0\0'))).toBe('audio/mp4'));
});
