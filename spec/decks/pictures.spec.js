import wordLanguages from '../../data/word-languages.json' with { type: 'json' };
import { BASICS, labelsIn, learnersWords, PICTURES, shelves } from '../../scripts/build/library.ts';
import { stemOf } from '../../src/decks/built-in.ts';
import { createDictionary, searchAll } from '../../src/decks/pictures/dictionary.ts';
import { suggest } from '../../src/decks/pictures/suggest.ts';
import { likeliestLanguage } from '../../src/decks/pictures/terms.ts';
import { textDeck } from '../support/games.js';

const dictionary = {};
for (const lang of ['en', 'de', 'es', 'ja']) {
  dictionary[lang] = createDictionary(lang, PICTURES, await labelsIn(lang));
}

/** Each pair's first picture, with a question mark if it is only offered. */
const suggested = (languages, ...rows) =>
  suggest(
    textDeck(rows).pairs,
    languages.split(' ').map((lang) => dictionary[lang]),
  ).map(({ pictures: [first = ''], isSure }) => stemOf(first) + (isSure ? '' : '?'));

describe('Pictures for a list', () => {
  it('are found past articles, plurals, asides and readings', () => {
    expect(
      suggested(
        'en es',
        ['An octopus', 'el pulpo'],
        ['ants (pl.)', 'las hormigas'],
        ['to run', 'correr'],
      ),
    ).toEqual(['octopus', 'ant', 'person-running']);
    expect(suggested('ja de', ['猫[ねこ]', 'die Katze, -n'])).toEqual(['cat']);
  });

  it('go by both sides, and are only offered where those disagree', () => {
    const rows = [
      ['bat', 'Fledermaus'],
      ['bat', 'Schläger'],
      ['bank', 'Ufer'],
    ];
    expect(suggested('en de', ...rows)).toEqual(['bat', 'bat?', 'bank?']);
  });

  it('do not take a verb for a thing', () => {
    expect(suggested('en de', ['to fly', 'fliegen'], ['fly', 'Fliege'])).toEqual([
      'airplane',
      'fly',
    ]);
    expect(suggested('en en', ['to train', ''], ['train', ''])).toEqual(['train?', 'train']);
  });

  it('go by one side if the other holds definitions, and by none for numbers', () => {
    const rows = [
      ['owl', 'It hunts at night'],
      ['4', '2 + 2'],
    ];
    expect(suggested('en en', ...rows)).toEqual(['owl', '?']);
  });
});

describe('The picture search', () => {
  const first = (text, ...languages) =>
    stemOf(
      searchAll(
        languages.map((lang) => dictionary[lang]),
        text,
      )[0] ?? '',
    );

  it('finds half a word, one without its accents, and one in a second language', () =>
    expect([
      first('pingu', 'de'),
      first('arbol', 'es'),
      first('owl', 'ja', 'en'),
      first(' ', 'en'),
    ]).toEqual(['penguin', 'deciduous-tree', 'owl', '']));

  it('has a drawing for each picture, on a shelf that its name leads to', () => {
    const names = shelves().flatMap((shelf) => Object.keys(shelf).sort());
    expect(names).toEqual(PICTURES.toSorted());
  });
});

describe("The learners' words", () => {
  it('cover every topic in every language', async () => {
    for (const lang of wordLanguages) {
      expect(Object.keys(await learnersWords(lang)).sort())
        .withContext(lang)
        .toEqual(BASICS.toSorted());
    }
  });

  it('are words, not descriptions', async () =>
    expect(await learnersWords('de')).toEqual(
      jasmine.objectContaining({ star: 'Stern', 'red-apple': 'Apfel', dog: 'Hund' }),
    ));

  it("tell a side's language, but not by one chance word", async () => {
    const known = await Promise.all(
      ['en', 'de', 'pl'].map(async (lang) => ({
        lang,
        words: Object.values(await learnersWords(lang)),
        isLikely: lang !== 'pl',
      })),
    );
    const lists = [['der Hund'], ['ser', 'estar'], ['ser', 'chleb']];
    expect(lists.map((texts) => likeliestLanguage(texts, known))).toEqual(['de', 'en', 'pl']);
  });
});
