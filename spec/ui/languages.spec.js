import { pictureNames } from '../../scripts/build/library.ts';
import { directionOf, faultsOf, readLanguages } from '../../scripts/build/languages.ts';

describe('The languages', () => {
  it('are twenty, and whole', async () => {
    expect(await readLanguages()).toEqual(
      jasmine.arrayWithExactContents(
        'ar de en es fr he hi id it ja ko nl pl pt ru tr uk vi zh zh-Hant'.split(' '),
      ),
    );
  });

  it('fail the build for a missing key, slot or plural form', () => {
    const english = { a: 'A', b: 'To {name}', c: { one: '{count}', other: '{count}' } };
    expect(
      faultsOf('uk', { b: '{nmae}', c: { ...english.c, few: '{count}' }, d: 'D' }, english),
    ).toEqual([
      '"a" is missing',
      '"b" lacks {name}',
      '"b" has a stray {nmae}',
      '"c" lacks the plural form "many"',
      '"d" is not a message',
    ]);
  });

  it('name pictures as CLDR does', async () => {
    expect(await pictureNames('de', ['fox', 'unheard-of'])).toEqual({ fox: 'Fuchs' });
    expect([await pictureNames('zh', ['horse']), await pictureNames('zh-Hant', ['horse'])]).toEqual(
      [{ horse: '马' }, { horse: '馬' }],
    );
  });

  it('take their direction from locale data', () => {
    expect(['he', 'ar', 'ckb', 'tr'].map(directionOf)).toEqual(['rtl', 'rtl', 'rtl', 'ltr']);
  });
});
