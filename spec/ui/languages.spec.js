import { pictureNames } from '../../scripts/build/library.ts';
import { faultsOf, readLanguages } from '../../scripts/build/languages.ts';

describe('The languages', () => {
  it('are nine, and whole', async () => {
    expect(await readLanguages()).toEqual(['ar', 'de', 'en', 'es', 'fr', 'ja', 'pt', 'uk', 'zh']);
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
  });
});
